import { expect, test } from "vitest";
import { SCREENS } from "./support/clumsy.ts";
import { linkTo, typeMove } from "./support/marbles.ts";
import { button, PHONE, visit } from "./support/visit.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Waits for a text on the table, and checks that all of the table shows at each size, with marbles that can be read. */
async function expectInView(page, text) {
  const table = page.locator(".felt", { has: page.locator("[data-board]") });
  await table.getByText(text).first().waitFor();
  const faults = () =>
    table.evaluate((felt) => {
      scrollTo(0, 0);
      const parts = [felt, ...felt.querySelectorAll("a, button, input, h2, p:not(.sr-only), [data-colour]")];
      return parts.flatMap((part) => {
        const { left, right, bottom, width } = part.getBoundingClientRect();
        const isOutside = left < 0 || right > innerWidth || bottom > innerHeight;
        return isOutside || (part.matches("[data-colour]:not([data-hand] *)") && width < 17) ? [part.textContent] : [];
      });
    });
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    await expect.poll(faults, { message: `${text} at ${size.width}` }).toEqual([]);
  }
}

// Polish has the longer sentences.
test("on phones, upright and on their side, and on a laptop, every screen shows all that a turn needs", async () => {
  const page = await visit("/marbles/daily", { ...PHONE, locale: "pl-PL" });
  await expectInView(page, "Pierwszy raz?");
  await page.setViewportSize({ width: 320, height: 568 });
  const topOf = async (name) => (await button(page, name).boundingBox()).y;
  await expect.poll(async () => (await topOf("Wstaw")) - (await topOf("Cofnij"))).toBeCloseTo(0, 0);
  await typeMove(page, 99);
  await expectInView(page, "99");

  await page.goto(`./#${linkTo([3, 2, 0, 1, 5])}`);
  await button(page, "Znam zasady").click();
  await page.getByText("miejsce 5").waitFor();
  await button(page, "Podpowiedź").click();
  await expectInView(page, "Ten ruch");
  await typeMove(page, 4);
  await expectInView(page, "brakuje ci");
  await link(page, "Analiza").click();
  await expectInView(page, "18 na 66");
  await button(page, "Lepszy wariant").click();
  await expectInView(page, "Lepszy wariant od");
  await link(page, "Wróć do mojej gry").click();
  await link(page, "Zobacz, jak gra komputer").click();
  await expectInView(page, "66 punktów");

  await page.goto("./#/marbles/learn");
  await expectInView(page, "Wstaw ją obok");
  await typeMove(page, 5);
  await expectInView(page, "Trzy C zostają");
});

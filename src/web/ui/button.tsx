import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import { type ComponentProps, type MouseEvent, type ReactNode, useRef } from "react";
import { Link } from "wouter";
import { useJustAppeared } from "../platform/presses.ts";
import { useTask } from "../platform/use-task.ts";
import styles from "./button.module.css";

interface Appearance {
  readonly variant?: "primary" | "plain" | "quiet";
  readonly large?: boolean;
  readonly icon?: LucideIcon;
  /** Shows the icon alone, always or on a phone. The children still name the button. */
  readonly iconOnly?: boolean | "on-phone";
  readonly className?: string;
  readonly children: ReactNode;
}

interface ButtonProps extends Appearance, Omit<ComponentProps<"button">, keyof Appearance | "onClick"> {
  /** Shows that the button's work is under way, and takes no press. */
  readonly busy?: boolean;
  /** Every press of a quick series counts, as with Undo. */
  readonly repeatable?: boolean;
  /** What it throws becomes a notice. If it returns a promise, the button is busy until that settles. */
  onClick?(event: MouseEvent<HTMLButtonElement>): unknown;
}

type Attributes = Pick<ComponentProps<"a">, "title" | "className" | "children">;

/** Turns the props that say how a button looks into a class and children. Any other props are passed through. */
function toAttributes({
  variant = "plain",
  large,
  icon: Icon,
  iconOnly,
  className,
  children,
  ...rest
}: Appearance): Attributes {
  const shape = iconOnly === "on-phone" ? styles.iconOnPhone : iconOnly && styles.iconOnly;
  return {
    title: iconOnly && typeof children === "string" ? children : undefined,
    ...rest,
    className: clsx(styles.button, styles[variant], large && styles.large, shape, className),
    children: (
      <>
        {Icon && <Icon size="1.2em" aria-hidden />}
        <span className={styles.label}>{children}</span>
      </>
    ),
  };
}

/** A disabled button keeps the focus, so that undoing the last move does not throw a keyboard out of the page. */
export function Button({ disabled, busy, repeatable, onClick, ...props }: ButtonProps): ReactNode {
  const task = useTask();
  const isBusy = busy || task.running;
  return (
    <button
      type="button"
      {...toAttributes(isBusy && props.icon ? { ...props, icon: LoaderCircle } : props)}
      aria-disabled={disabled || isBusy || undefined}
      aria-busy={isBusy || undefined}
      data-repeatable={repeatable || undefined}
      onClick={(event) => (disabled || isBusy ? event.preventDefault() : task.startIfIdle(() => onClick?.(event)))}
    />
  );
}

/** For a button that appears by itself. It is disabled for a moment, so as not to take a press meant for another. */
export function DelayedButton({ disabled, ...props }: ButtonProps): ReactNode {
  return <Button {...props} disabled={useJustAppeared() || disabled} />;
}

/** A link to a route, in the look of a button. */
export function LinkButton({ href, ...appearance }: Appearance & { readonly href: string }): ReactNode {
  return <Link href={href} {...toAttributes(appearance)} />;
}

interface FilesButtonProps extends ButtonProps {
  /** What the player is asked for. A folder gives every file in it, however deep. */
  readonly asksFor: "file" | "files" | "folder";
  /** It may throw or return a promise, as `onClick` may. */
  onFiles(files: File[]): unknown;
}

/** A button that opens the browser's dialog for choosing files. */
export function FilesButton({ asksFor, onFiles, ...props }: FilesButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const task = useTask();
  return (
    <>
      <Button busy={task.running} {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={asksFor === "files"}
        // Every browser has this attribute, but React's types do not.
        {...(asksFor === "folder" && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          task.startIfIdle(() => onFiles(files));
          // Lets the same files be chosen again, once they are mended.
          target.value = "";
        }}
      />
    </>
  );
}

/** A button that asks for one file. */
export function FileButton({ onFile, ...props }: ButtonProps & { onFile(file: File): unknown }): ReactNode {
  return <FilesButton {...props} asksFor="file" onFiles={([file]) => file && onFile(file)} />;
}

// Polish obscenities and slurs, model-labelled. offensive.ts explains the patterns.
// The daily puzzle avoids these words, so a change here changes the puzzles of some days, past ones included.

/** Any run of the prefixes that verbs, participles and adjectives take. */
const PREFIXES = "(nie|naj|prze|przy|roze?|ode?|obe?|pode?|nade?|do|na|po|wy|za|we?|ze?|[osu])*";
/** The endings of nouns in every case, after a stem that does not change. */
const MASCULINE = "([aeiuy]|owie?|i?em|ie|ów|om|ami|ach)?";
const FEMININE = "([aąeęioy]|ie|om|ami|ach)?";
/** The endings of a verb in -ać and of its participles, after the A. */
const VERB = "([ćjlłnń].*|my?|sz|cie|wszy)?";

const OBSCENITIES = `
.*kurw.* .*kure[sw].* .*jeb.* .*pierd(?!yliard).* .*gów(n|ien).* .*pi[zźż]d.* ${PREFIXES}pizg.* sukin(syn|ko[tc]).*
(?!.*(nie|sza)chuj($|[ąeęmż]|ci))${PREFIXES}chuj.* (nie)?huj.* fiu(t.*|cie) kutas.* ${PREFIXES}ciul.*
(chwali|goło|pół|trzęsi|${PREFIXES})dup(?![lp]|ad|aść|negat|ond).* cip${FEMININE} cip([kcć]|ek|ecz|sk|uch|u[sślnń]).*
cyc${MASCULINE} (nie)?cyc([kc]|ek|a[tcsś]|ol|uch|usz).* ${PREFIXES}sr(a${VERB}|a[ck].*|yw.*)
(?!(nie)?poduszcz|.*szczanieck)${PREFIXES}szcz(a(?=.)${VERB}|yj.*) (nie)?szcząc.*
(?!szczycie)(na|ob?|wy|za|ze)?szcz(a|ę|ą|y|ysz|ymy|ycie) szczyn${MASCULINE} szczoch.* ${PREFIXES}rucha(${VERB}|cz.*)
(?!pieprz$)${PREFIXES}pieprz(a${VERB}|[oe][nń].*|y([ćlł].*|sz|my|cie|wszy)?|ę|ą.*|cie.*|my.*|że|n(ię|ą|ę|ij|ie).*)?
(o|za)pieprz${MASCULINE} ${PREFIXES}brandzl.* (nie)?burdel.* mine(t${FEMININE}|cie|t(k|c|ek).*)
`;

const SLURS = `
dziw(k${FEMININE}|ce|ek) dziwkar.* (nie)?[zź]dzir.* su(k${FEMININE}|ce) lachociąg.* szmacia(r${FEMININE}|rze)
ciot${FEMININE} (nie)?cwel.* peda(ł${MASCULINE}|le) (nie)?pedals.* pedzi.* pedryl.* lesb${FEMININE} murzyn${MASCULINE}
czarnu(ch${MASCULINE}|ch${FEMININE}|si|sze) (nie)?ciapa[tck].* arabus.* żyd(ek|k|zisk|łak|łac|okomun|omason).*
parch${MASCULINE} gudła.* mo(siek|śk${MASCULINE}) ic(ek|k${MASCULINE}) (nie)?kacap.* (szwab|szkop|katol)${MASCULINE}
polacz(ek|k.*) pepi(k|cz[kc]|czek).* makaroniarz.* żabojad.* ${PREFIXES}cyga(ni([ćlłąęowae].*|sz|my|cie)?|ń(|że|my.*|cie.*))
(nie)?(debil|kretyn).* down${MASCULINE}
`;

export const POLISH_OFFENSIVE = OBSCENITIES + SLURS;

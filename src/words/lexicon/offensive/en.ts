// English obscenities and slurs, model-labelled. offensive.ts explains the patterns.
// The daily puzzle avoids these words, so a change here changes the puzzles of some days, past ones included.

const OBSCENITIES = `
.*fuck.* feck(s|ed|ing?)? frig(s|ged|gers?|gings?)? mofos? milfs? fubar goddamn?.* bastards? bugger.* (super)?bitch.*
(ape|bat|bull|chicken|dip|dog|dumb|gob|horse|jack)?shit(e?s?|t?ed|t?ings?|ters?|ty|tie(r|st)|tily|tiness(es)?|less)
shit(bag|can|face|head|heel|hole|house|list|load|storm|work).* (bull)?shat turds? crap(s|ped|pers?|ping|py|pie(r|st))?
piss(es|ed|ing|y|ers?|ants?|heads?|holes?|pots?)? .*cunt.* twats? puss(y|ies) quims? minges? poontangs? punaa?n(i|y|is|ies)
coozes? clits? tit(s|ty|ties) bazooms boobies (arse|ass)(hole|wipe|hat|lick).* ars(es?|ed|ing) ass(es)? bungholes?
(bad|dumb|half|hard|jack|kick|lard|smart|wise)(ass|arse)(e?s|e?d)? butt(hole|head)s? cocks? (cock|prick)(suck|teas).*
dick(s|heads?|wads?)? pricks? sc?hlongs? peckers? boners? k?nobheads? bellends? b[ao]ll(ock|ox|ix).* wank.* tossers?
jerkoffs? (blow|hand|rim)jobs? gang(bang|shag).* shagg(ed|ers?|ing|able) cum(s|med|ming|shots?)? jizz.* [gj]is+[ou]?ms?
felch.* dildo.* douchebag.* sexpots? nook(y|ies?)
`;

const SLURS = `
nigg(ah?s?|er.*) nigras? negro(es|ids?|isms?|heads?)? negress(es)? dark(ies?|y|eys?) coons? sambos? jigaboos?
pic+k?anin+(y|ies?) gol+[iy]wog.* wog(s|gish)? kaff?irs? muntu?s? hottentots? mulatt.* (oct[ao]|quad|quint|quarte)roons?
mustees? blackamoors? blackfell(a|ow)s? abos? boongs? lubras? myalls? redskins? squaw(s|m[ae]n)? injuns? halfbreeds?
chink(s|y|ies?)? chinam[ae]n gooks? japs? cool(y|ies?) pakis? (rag|towel)heads? wetbacks? beaners? spi(c|k|ck)s?
greaseballs? dago(e?s)? wops? goombahs? polacks? bohunks? h[ou]nk(ies?|eys?) honky krauts? boches? whit(eys?|ies) ofays?
gring[ao]s? peckerwoods? haoles? bu?o?ckras? k[iy]kes? yids? hebes? sheen(y|eys?|ies?) jew(s|ed|ing|ies?|boys?)?
shic?ks(a|eh?)s? shkotzim shegetz goy(s|im|isc?h)? g[iy]p(s|ped|pers?|ping|pos?|pies?|py)? pikeys? did+[ai][ck]o[iy]s?
taigs? papists? p[ao]pish.* bogtrot.* fag(s|gy|gie(r|st))? faggot.* dyke[sy]? d[iy]kie(r|st) dikey bull(d[iy]ke|dagger)s?
homos? lez(z?es|z|zies?|zy|zas?)? le[sz][bz]os? poof(s|y|ters?|tahs?|ie(r|st))? poov(es?|y|ie(r|st)|ery|eries)
(pou|woo)ft(ah|er)s? ponce?y nanc(es?|y|ies) queer(s|doms?) shirtlift.* shemales? trann(y|ies?) ladyboys? moffies?
buft(y|ies?) sodomites? slut(s|t.*)? whor(e|es|ed|ing|ish.*) whore(dom|house|master|mistress|monger|son).*
skank(s|y|ie(r|st))? hoors? retard(s|ed|ates?)? spaz(z.*)? spastics? mong(s|os?|oes|ols?|oloids?)? libtards? gimp[sy]?
`;

export const ENGLISH_OFFENSIVE = OBSCENITIES + SLURS;

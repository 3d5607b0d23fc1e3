# The hyphenation dictionaries of pyphen that the site carries. Any other is left out:
#   only the GPL is offered    cs_CZ, gl, kn_IN, nb_NO, nn_NO, pt_PT, ro_RO, uk_UA
#   no licence is named        bg_BG, eo, id_ID, mr_IN, nl_NL, ru_RU, sa_IN, sk_SK
#
# A dictionary's notice is its `readme` (README_hyph_….txt, in UTF-8 unless it has an `encoding`) or, with none, the
# comments at its top. The build stops unless the notice still `says` the words by which we know its licence.
# `licence` is an SPDX identifier; where there is a choice, it is the one that we take. With none, the notice is the
# whole licence.

af_ZA: {name: Afrikaans, licence: LGPL-2.1-or-later, says: Lesser General Public}
sq_AL: {name: Albanian, readme: sq_AL, licence: MPL-2.0, says: Mozilla Public}
as_IN: {name: Assamese, licence: LGPL-3.0-or-later, says: terms of the GNU Lesser}
eu: {name: Basque, readme: eu, says: for any purpose}
be_BY: {name: Belarusian, readme: be_BY, licence: LGPL-3.0-only, says: LGPLv3}
ca: {name: Catalan, readme: ca, licence: LGPL-3.0-or-later, says: LGPL v. 3.0}
hr_HR: {name: Croatian, readme: hr_HR, licence: LGPL-2.1-or-later, says: GNU LGPL}
da_DK: {name: Danish, readme: da_DK, licence: LGPL-2.1-or-later, says: GNU LGPL}
en_GB: {name: English (Britain), readme: en_GB, says: BSD-style}
en_US: {name: English (United States), readme: en_US, says: BSD-style}
et_EE: {name: Estonian, readme: et_EE, licence: LGPL-2.1-only, says: licensed under LGPL}
fr: {name: French, readme: fr, licence: LGPL-2.1-or-later, says: GNU LGPL}
de_AT: {name: German (Austria), readme: de, encoding: latin-1, licence: LGPL-2.1-or-later, says: LGPL 2 or later}
de_DE: {name: German (Germany), readme: de, encoding: latin-1, licence: LGPL-2.1-or-later, says: LGPL 2 or later}
de_CH: {name: German (Switzerland), readme: de, encoding: latin-1, licence: LGPL-2.1-or-later, says: LGPL 2 or later}
el_GR: {name: Greek, readme: el_GR, licence: LGPL-2.1-or-later, says: LGPL}
hu_HU: {name: Hungarian, readme: hu_HU, licence: LGPL-2.1-only, says: MPL/GPL/LGPL}
is: {name: Icelandic, readme: is, licence: CC-BY-4.0, says: CC BY 4.0}
it_IT: {name: Italian, readme: it_IT, licence: LGPL-2.1-or-later, says: LGPL}
lv_LV: {name: Latvian, readme: lv_LV, encoding: cp1257, licence: LGPL-2.1-only, says: (LGPL) 2.1}
lij_IT: {name: Ligurian, licence: MIT, says: MIT}
lt: {name: Lithuanian, readme: lt_LT, licence: LPPL-1.3c, says: LaTeX Project Public}
mn_MN: {name: Mongolian, licence: LPPL-1.3c, says: LaTeX Project Public}
or_IN: {name: Odia, licence: LGPL-3.0-or-later, says: terms of the GNU Lesser}
pl_PL: {name: Polish, readme: pl_PL, licence: LGPL-2.1-or-later, says: GNU LGPL}
pt_BR: {name: Portuguese (Brazil), readme: pt_BR, licence: LGPL-3.0-only, says: LGPLv3}
pa_IN: {name: Punjabi, licence: LGPL-3.0-or-later, says: terms of the GNU Lesser}
sr: {name: Serbian (Cyrillic), readme: sr, licence: LGPL-2.1-or-later, says: GNU LGPL}
sr_Latn: {name: Serbian (Latin), readme: sr, licence: LGPL-2.1-or-later, says: GNU LGPL}
sl_SI: {name: Slovenian, readme: sl_SI, licence: LGPL-2.1-only, says: GNU/LGPL}
es: {name: Spanish, readme: es, licence: LGPL-3.0-or-later, says: GNU LGPL}
sv: {name: Swedish, readme: sv, licence: LGPL-3.0-or-later, says: LGPLv3+}
te_IN: {name: Telugu, readme: te_IN, licence: LGPL-3.0-or-later, says: Lesser General Public}
th_TH: {name: Thai, readme: th_TH, licence: LPPL-1.3c, says: LPPL 1.3}
zu_ZA: {name: Zulu, licence: LGPL-2.1-only, says: terms of the GNU Lesser}

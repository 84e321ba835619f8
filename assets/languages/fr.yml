# French numbers, dates, times, places and general cues, which every scenario builds on.
# docs/patterns.md explains the syntax. Case, accents and hyphens do not count.
words:
  # Sentences
  opener: >-
    le|la|les|l'|un|une|des|ce|cet|cette|ces|c'|il|ils|elle|elles|on|nous|dans|selon|mais|pour|sur
    |en|au|après|depuis|plusieurs|aucun|aucune|parmi|avec|alors|lors|quelques|si
  abbreviation: >-
    mm|mme|dr|pr|st|ste|janv|févr|fév|avr|juil|sept|oct|nov|déc|av|env|cf|prof|mag|lat|lon

  # Numbers
  of: de|d'
  digit: 0|1|2|3|4|5|6|7|8|9
  figure: <two_digits>|<long_digits>|<four_digits>|<year_digits>|<decimal>
  numeral:
    {un/e: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10,
     onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, trente: 30,
     quarante: 40, cinquante: 50, soixante: 60, septante: 70, quatre vingt/s: 80, nonante: 90,
     demi: 0.5, cent/s: 100, mille: 1000, million/s: 1000000}
  amount: >-
    number=(<figure> (mille|million/s)? | !million/s !demi <numeral> (<numeral> | et (un/e|onze|demi)){0,6})
  round:
    {une dizaine: 10, une douzaine: 12, une quinzaine: 15, une vingtaine: 20, une trentaine: 30,
     une quarantaine: 40, une cinquantaine: 50, une soixantaine: 60, une centaine: 100,
     un millier: 1000, une demi douzaine: 6, un demi million: 500000}
  vague:
    (des|plusieurs|quelques|de)? centaines de milliers: 100000
    (des|plusieurs|quelques|de)? dizaines de milliers: 10000
    (des|plusieurs|quelques) millions: 1000000
    (des|plusieurs|quelques)? milliers: 1000
    (des|plusieurs|quelques)? centaines: 100
    (des|plusieurs|quelques)? dizaines: 10
    plusieurs|quelques|nombreux|nombreuses|beaucoup|innombrables|un (grand|certain) nombre|un nombre indéterminé: null
  bound:
    au moins|plus <of>|pas moins <of>|au minimum|au bas mot: at_least
    près <of>|environ|quelque|autour <of>|presque|à peu près: about
  low_end: low=(<two_digits>|<long_digits>|!un/e <numeral>)
  not_before_a_range: le|du|magnitude|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche
  # "Passé de 23 à 27 morts" is a change, and "a fait de 20 à 30 morts" a range.
  range: >-
    entre low=(<figure>|<numeral>{1,2}) et
    |<!<not_before_a_range> <!(^ de) <!(!(fait|faisant|causé|tué|détruit|parle|que|:|plus|près) <any> de) (<low_end> (à|ou|-)|joined=(low=(<two_digits>|<long_digits>)) !!<figure>)
  count: <bound>? (!<round> <range>? <amount> !<unit>|<round>|<vague>) <of>?
  length_unit: {km|kms|kilomètre/s: 1, mile/s: 1.609, mètre/s|m: 0.001}
  unit: >-
    an/s|année/s|mois|semaine/s|jour/s|heure/s|h|minute/s|seconde/s|km|kms|kilomètre/s|mètre/s|m|cm
    |centimètre/s|mm|%|pour cent|euro/s|dollar/s|milliard/s|étage/s|fois|tonne/s|hectare/s|point/s

  # Dates and times
  weekday: {lundi: 1, mardi: 2, mercredi: 3, jeudi: 4, vendredi: 5, samedi: 6, dimanche: 7}
  month:
    janvier|janv .?|jan: 1
    février|févr .?|fév .?: 2
    mars: 3
    avril|avr .?: 4
    mai: 5
    juin: 6
    juillet|juil .?: 7
    août: 8
    septembre|sept .|sep: 9
    octobre|oct .?: 10
    novembre|nov .?: 11
    décembre|déc .?: 12
  ordinal: {premier: 1}
  day_number: day=<two_digits> er?|<ordinal>
  which_year: year=<year_digits>|de last_year=(l'an dernier|l'année dernière)
  calendar_day: <weekday>? <day_number> <month> <which_year>?
  direction: {dernier|dernière|passé: -1, prochain: 1}
  part:
    (au|du|dans la|en début de|en fin de)? (matin|matinée)|à l'aube|au petit matin: am
    (au|du|de l'|dans la|dans l'|en début d'|en début de|en fin d'|en fin de)? (soir|soirée|après midi): pm
  relative_day: {aujourd'hui|ce jour: 0, hier|la veille: -1, avant hier|l'avant veille: -2, demain: 1}
  some_day: <calendar_day>|<weekday> (day=<two_digits> !<unit> !(personnes|morts|blessés|victimes|habitants|maisons))?
  many_weeks: (trois|quatre|cinq|six|sept|huit|dix|plusieurs|3|4|5|6) semaines
  zone:
    heure/s? locale/s|locale/s|heure sur place: local
    (heure)? (gmt|utc|tu)|temps universel: UTC
    heure/s? (de paris|française|de métropole|de france)|à paris|en france|en métropole|dans l'hexagone: Europe/Paris
    heure de pékin: Asia/Shanghai
    cet: CET
    cest: CEST
  from_utc: (\+|-)? utc_offset=<two_digits> !<word>|\+ utc_offset=<clock_digits>
  zone_words: (,? <zone> <from_utc>?|\( <zone> <from_utc>? \))
  named_hour: {midi: 12, minuit: 0}
  named_minute: {et demi/e: 30, et quart: 15, moins (le quart|quart): -15}
  few_minutes: <two_digits>|!un/e !(cent/s|mille|demi) <numeral> (et une|<numeral>)?
  minutes_from: <named_minute>|moins minutes_to=<few_minutes>|et? minute=<few_minutes> (minutes|min|!<unit> !<of> !(morts|blessés|personnes))
  at: à|vers|(peu|juste) (avant|après)|alentours de|environs de|près de|(était|est) (presque|environ|exactement)?|coups de|autour de|sur le coup de

  # Places
  name_link: de|du|des|d'|la|le|les|l'|sur|sous|en|et|aux|au|del|di|al|el|da|do|lès|à|'
  place_noun: >-
    île/s|mer|golfe|océan|lac|mont/s|vallée|baie|détroit|péninsule|massif|côte|cap|pays|val|canal
    |archipel|plaine|bassin|presqu'île|col|pic
  naming_noun: mer|golfe|océan|lac|mont/s|vallée|baie|détroit|massif|val
  name_ending: dominicaine|oriental/e|occidental/e|tchèque|centrafricaine|équatoriale|saoudite|rouge|noire|morte
  locative: à|de|d'
  name_joint: del|di|della|dei|al|el|'
  article: le|la|l'|les|du|au|aux|des
  place_preposition: à|de|d'|en|sur|vers|entre|et|depuis|secoue|secoué|frappe|frappé|touche|touché|ébranle|dévaste
  area_noun: >-
    ville/s|village/s|commune/s|localité/s|bourg|bourgade|hameau|cité|province/s|région/s|district/s
    |préfecture/s|département/s|comté|canton|état/s|île/s|archipel|port|municipalité|secteur|wilaya
    |vallée|péninsule|volcan|massif|golfe|baie|station balnéaire|agglomération|presqu'île|gouvernorat
  town_noun: ville|village|localité|port
  not_a_name: >-
    <opener>|de|du|d'|à|aux|et|ou|par|sans|sous|vers|plus|je|j'|tout|tous|son|sa|ses|leur|nord|sud|est
    |ouest|centre|état|terre|richter|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|vidéo|direct
    |grand|croix|nouveau|nouvelle|afp|reuters|twitter|facebook|monde|ville|province|région|n'|s'|qu'|deux|trois|union|république
  nationality_prefix: néo|sud|nord|sri|costa|porto
  bearing:
    nord nord est|nne: 22.5
    est nord est|ene: 67.5
    est sud est|ese: 112.5
    sud sud est|sse: 157.5
    sud sud ouest|sso|ssw: 202.5
    ouest sud ouest|oso|wsw: 247.5
    ouest nord ouest|ono|wnw: 292.5
    nord nord ouest|nno|nnw: 337.5
    nord est|ne: 45
    sud est|se: 135
    sud ouest|so|sw: 225
    nord ouest|no|nw: 315
    nord|n: 0
    est|e: 90
    sud|s: 180
    ouest|o|w: 270
  of_the: de la|de l'|de|d'|du|des
  area_of: <area_noun> (!<of_the> !<place_preposition> <word>){0,2} <of_the>
  distance: (<amount>|<round> de) <length_unit>

rules:
  - label: DATE
    normalize: date
    with: {night: true}
    match:
      - nuit (de|du) <some_day> (à|au) <some_day>
      - nuit du <two_digits> er? <month>? au <calendar_day>
  - label: DATE
    normalize: date
    match:
      - (<relative_day> ,?)? <some_day> <direction>? <part>?
      - <relative_day> !de !du !des <part>?
      - <weekday>? figures=<date_digits>
      - <month> <which_year>
      - (en|de|d'|début|fin|mi|depuis) [<month> <direction>?]
      - (en|de|depuis|dès|année/s|an|et|à|fin|début|été|hiver|printemps|automne|\(|,|^) [year=<year_digits>] !<unit>
      - il y a days_ago=(<numeral>|<two_digits>) jours
      - il y a hours_ago=(24|48|72) (h|heures)
  - label: DATE
    normalize: date
    with: {relative_day: 0}
    match: (ce|cet|cette) <part>|il y a (<two_digits>|<numeral>|quelques) (min|minutes|instants)
  - label: DATE
    normalize: date
    with: {relative_day: 0, night: true}
    match: cette nuit|la nuit dernière

  - {mask: true, priority: 1, match: (rue|place|avenue|boulevard|stade) du <calendar_day>}

  - label: TIME
    normalize: time
    match:
      - hour=<two_digits> (h|heure/s) minute=<two_digits> (min|mn|minutes|!<unit>) <part>? <zone_words>?
      - hour=<two_digits> h minute=<two_digits> <part>? <zone_words>?
      - clock=<clock_digits> <zone_words>?
      - hour=<two_digits> (h|heure/s) (<part> <zone_words>?|<zone_words>)
      - hour=(<two_digits>|<numeral>{1,2}) (h|heure/s) <minutes_from>? (du|de l') <part> <zone_words>?
      - <!y <at> [hour=<two_digits> (h|heure/s) <minutes_from>? <zone_words>?] !(de|d'|après|plus|avant)
      - <!y (à|vers|était) [hour=<numeral>{1,2} heure/s <minutes_from> <zone_words>?] !(de|d'|après|plus|avant)
      - '!(après midi) ((peu|juste)? before=avant|!((peu|juste) avant) <at>) [<named_hour> <minutes_from>? <zone_words>?]'

  - label: LOCATION
    find: places

  # Cues that the place finder reads
  - cue: place_follows
    match:
      - <area_of>
      - (près|proche|proximité|non loin|large|!(ne|se|no|n|e|s|o) <bearing>|<length_unit> ((au|à l')? <bearing>)?|environs|côté) <of_the>
      - "(lieu|localisation|région|épicentre) :"
      - (épicentre|situé/e|localisé/e) (à|sur)
  - cue: person_follows
    match: >-
      m .|mme|monsieur|madame|président/e|ministre|docteur|professeur|sismologue|porte parole|général
      |journaliste|présenté par|explique|raconte|témoigne|précise|confie|a déclaré|a expliqué|ouragan
      |typhon|cyclone|tempête|pape|maire|gouverneur|selon|quotidien|journal|chaîne|observatoire
      |agence (de presse)? (semi? officielle|publique|d'état|*ienne|*aise|*oise|turque)?
  - cue: organisation
    match:
      - tsunami/s (du|dans le) pacifique
      - (croix|croissant) rouge|quai d'orsay
      - france (2|3|24|info|bleu|inter|télévisions|presse|culture)|ouest france|europe 1|radio <name>
      - <name> (matin|soir|libre|times|post|news)|sud ouest ,? (rapporte|indique)|chine nouvelle
      - (institut|agence|service|centre|observatoire|bureau) (<word>|,){0,1} (géologique|météorologique|géophysique|sismologique/s) (du|des|de|d') (états unis|<word>)
  - cue: offset
    normalize: offset
    detail: offset
    scope: [0, 1]
    labels: [LOCATION]
    match: >-
      <distance> (environ|seulement)? (au large)? ,? ((au|à l')? <bearing>)? <of_the> (côtes <of_the>)?
      (petite|grande)? (<area_of>|capitale <word>? ,?)?

  # A photo's credit. The sentence before it is a caption, whose day is the photo's.
  - cue: credit
    match: &credit ^ \( ~8 (photo/s|getty|<word> \/ <word>) ~8 \) $
  - {cue: organisation, match: *credit}
  - {cue: map, match: ^ ~3 (carte|localisation)}  # whose caption does date the event

  - cue: dateline
    scope: [0, 0]
    match:
      - ^ <word>{1,4} (\( <word>{1,3} \))? , <calendar_day> (\( <word> \))? (-|$)
      - ^ <word>{1,4} (, <word>{1,3})? \( (afp|reuters|ap|ats|belga|aps|xinhua) \)
      - ^ <calendar_day> (, <two_digits> h <two_digits>? <zone>?)? .? -? $
      - (publié/e|mis à jour|modifié/e) le (<calendar_day>|figures=<date_digits>) (à <two_digits> h <two_digits>)?

  # The time of a live blog's entry is not that of the event.
  - cue: time_stamp
    scope: [0, 0]
    match: &stamp
      - ^ [<two_digits> h <two_digits>|<clock_digits>] (-|:|.|\||$)
      - <!(à|vers|:|<date_digits>) [<two_digits> h <two_digits>|<clock_digits>] (:|\|) <any>
  - {cue: dateline, scope: [0, 0], match: *stamp}

  # Cues with a scope: the words it reaches before and after, unless a `scope_end` comes first
  - cue: scope_end
    match: mais|;|, et (le|la|les|l')|tandis|alors qu'|alors que|cependant|toutefois|en revanche
  - cue: negated
    scope: [0, 6]
    match: pas !moins|aucun/e/s|ni|sans !(abri/s|vie|électricité|toit|nouvelle/s|logement|eau|courant|doute)
  - cue: feared
    scope: [0, 12]
    match: >-
      craind*|craint/e/es|craign*|redout*|pourrai*|risque/nt|risquerai*|menace/nt|éventuel/le/s/les
      |possible/s|potentiel/le/s|en cas (de|d')|si des|s'il y a|pour éviter|susceptible/s|ferai/t/ent|tuerai/t/ent|causerai/t/ent|provoquerai/t/ent|prévoi*|s'attend*
  - cue: revised
    scope: [2, 12]
    match: >-
      d'abord|initial/e/ement/es|auparavant|précédemment|précédent/s (bilan/s|décompte)|contre
      |(bilan/s|décompte/s) (précédent/s|antérieur)|premier temps|faisai/t/ent état|plus tôt|jusqu'alors
      |jusque là|au lieu (de|d')
  - cue: revised
    scope: [0, 1]
    match: (passé/e|passe|passant|révisé/e|ramené/e|revu/e) (de|d')
  - cue: updated
    scope: [1, 10]
    match: >-
      désormais|alourdi/t|s'élève|grimp*|ramené/e|révisé/e|réévalué/e|revu/e|corrigé/e|porté/e à|finalement
      |(nouveau|dernier) (bilan|décompte)|au total|en tout|maintenant|atteint|dépasse
  - cue: past
    scope: [6, 20]
    match: >-
      déjà|à l'époque|autrefois|jadis|remonte/nt|précédent/e|rappelle|souvenir|mémoire/s|l'an dernier
      |l'année (dernière|précédente)|siècle|le mois dernier|dernier (grand|gros|fort)
  - cue: recalled
    scope: [0, 14]
    labels: [DAMAGES, PEOPLE, MONEY]
    match: depuis <year_digits> ,? (où|quand|lorsque|lorsqu')
  - cue: long_ago
    scope: [8, 20]
    match:
      - il y a (<bound>|tout juste)? (<amount>|<round> <of>|quelques|plusieurs) (an/s|année/s|mois|décennies)
      - (<amount>|quelques|plusieurs|des) (an/s|année/s|mois) (jour pour jour)? (après|plus tard|plus tôt|auparavant)
      - il y a <bound>? <many_weeks>|<many_weeks> après|centenaire|(en|de) <month> dernier|il y a moins d'un an|l'an dernier|l'année dernière|le mois dernier
  - cue: days_later
    scope: [0, 20]
    match:
      - (<amount>|quelques|plusieurs) (jours|semaine/s) (après|plus tard)
  - cue: days_earlier
    scope: [14, 4]
    match:
      - (<amount>|quelques|plusieurs) (jours|semaine/s) (plus tôt|auparavant)
      - il y a <bound>? (<amount>|quelques) (semaine/s|jours)|la semaine (dernière|passée|précédente)
  - cue: hours_later
    scope: [6, 15]
    match: (minute/s|heure/s) (après|plus tard)|suivi/e/s/es|ensuite|puis|au lendemain
  - cue: pluperfect
    scope: [6, 12]
    match: avait|avaient|s'était|s'étaient|(était|étaient) (mort/s/es|survenu/e|décédé/s/es)|fut|furent|fit
  - cue: perfect
    match: a (été|fait|eu)|ont (été|fait)|s'est|se sont|vient de
  - cue: future
    scope: [5, 8]
    match: sera|seront|aura|auront|va|vont|devrait|devraient|doit|doivent|*eront|prévu/e/s
  - cue: habitual
    match: >-
      régulièrement|fréquent/s/es|fréquemment|souvent|chaque (année|jour)|par an|rare/s|courants
      |en moyenne|généralement|habitué/s/e|sujet/te à|exposé/e/s
  - cue: comparison
    scope: [0, 10]
    match: (le|la|les) plus (!<of> <word>)|pire/s|jamais|record|comparable|comparaison
  - cue: since
    scope: [0, 4]
    match: depuis
  - cue: on_air
    scope: [2, 8]
    match: en (direct|duplex)|correspondant/e|envoyé/e spécial/e|sur place
  - cue: as_of
    scope: [0, 5]
    match: en date du|arrêté (à|au)
  - cue: after
    scope: [0, 5]
    match: après !midi|à la suite|suite (à|au)
  - cue: share
    scope: [0, 8]
    match: dont|parmi|y compris|seul/e (ville|village|district|province|commune)|à (lui|elle) seul/e|rien qu'
  - cue: speech
    scope: [2, 4]
    match: >-
      annoncé|indiqué|déclaré|précisé|affirmé|dit|rapporté|expliqué|ajouté|confirmé|estimé|publié
      |communiqué|annonce|indique|raconte|explique|témoigne
  - cue: according
    scope: [0, 8]
    match: selon|d'après|basé/e|siège
  - cue: quotation
    match: '"|«|»|“|”|je|j''|nous'
  - cue: new
    scope: [0, 2]
    match: nouveau/x|nouvelle/s !(zélande|calédonie|guinée)|autre/s|second/e|deuxième|troisième
  - cue: indefinite
    scope: [0, 3]
    match: un|une
  - cue: notice
    scope: [10, 25]
    match: >-
      journal télévisé|jt|retranscription|cliquez|lire aussi|à lire|abonnez|retrouverez|ce reportage
      |crédit photo|voir aussi

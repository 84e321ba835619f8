# How the gazetteer is built. Patterns and word lists are in lower case, without accents.

languages:
  en:
    given_names: [en_US, en_GB]
    # The other forms of a nationality adjective, by its longest listed ending.
    endings: {"": [s], ese: [], sh: [], ch: [], ss: []}
    # Ordinary words that the word lists miss or that a famous place would hide.
    words: >-
      january february march april may june july august september october november december
      monday tuesday wednesday thursday friday saturday sunday richter mercalli christmas easter
      god congress republic reunion us eu north south east west northern southern eastern western
      northeast northwest southeast southwest gulf bay valley highlands rivers jewish
      north-east north-west south-east south-west far-north far-west
    # Words and given names that are nearly always the place when they have a capital.
    places_first: java virginia carolina dakota alaska sofia nyc nsw ussr canterbury
  fr:
    given_names: [fr_FR]
    # Where a text that evokes no country is set.
    home: FR
    endings:
      "": [e, s, es]
      e: [es]
      s: [se, ses]
      en: [enne, ens, ennes]
      "on": [onne, ons, onnes, one, ones]
      rc: [rque, rcs, rques]
      ec: [ecque, ecs, ecques]
    words: richter mercalli mars reunion nord-est nord-ouest sud-est sud-ouest extreme-nord
    places_first: >-
      java crete alpes pyrenees celebes cachemire manille berlin florence sofia lorraine alsace
      bordeaux strasbourg moluques cyclades calabre toscane boston pekin ecosse gaza
      mexico kiev damas catalogne himalaya alexandrie baviere tripoli portland maryland pouilles
      bourgogne attique malaga pise thrace amman colombo messine manhattan suez paca piemont anjou touraine limousin gironde
      versailles monaco
  es:
    given_names: [es_ES, es_MX]
    endings: {"": [a, es, as], o: [a, os, as], a: [as], e: [es], i: [is, ies], u: [us, ues]}
    words: >-
      richter mercalli reunion nacional capital republica federal union oriente occidente golfo
      metropolitana
    places_first: java guerrero sonora df urss puno asuncion daca oran

# News agencies and observatories that bear the name of a village.
agencies: [xinhua, tass, kandilli]

# Every town of GeoNames' list is kept in these countries, and only larger ones elsewhere.
seismic_countries: [
  AF, AL, AM, AR, AZ, BA, BG, BO, BT, CH, CL, CN, CO, CR, CU, CY, DO, DZ, EC, ES, ET, FJ, FR, GE,
  GP, GR, GT, GU, HN, HR, HT, ID, IL, IN, IQ, IR, IS, IT, JM, JP, KG, KZ, LB, MA, ME, MK, MM, MQ,
  MX, NC, NI, NP, NZ, PA, PE, PF, PG, PH, PK, PR, PT, RE, RS, SB, SI, SV, SY, TJ, TL, TN, TO, TR,
  TT, TW, US, UZ, VE, VU, WF, WS, YT]
smallest_town_elsewhere: 1000
# Where villages are added, from GeoNames' postal lists.
village_countries: [AL, CL, CO, CR, DO, DZ, EC, GT, HR, HT, ID, IT, MA, MX, NZ, PA, PE, PH, PK, TR]
# Of those, where the lists are mostly streets and farms unless GeoNames knows the very place.
exact_villages_only: [DZ, MX, PE]
# Where names come from another script, and so are also found by their sound.
transliterated: [AF, AM, AZ, DZ, GE, GR, IQ, IR, KG, KZ, LB, MA, MM, NP, PK, SY, TJ, TM, TN, UZ, YE]
# Where a district's name without "County" is mostly a surname.
districts_named_in_full: [US]
# Where the press calls a town by the name of its county, which GeoNames gives as an alias.
seats_named_after_counties: [CN]

# Where Natural Earth's units are provinces: the field that names their region.
two_levels: {BE: region, ES: region, FR: region, GB: geonunit, IT: region, PH: region}
renamed:
  Canary Is.: Canarias
  Capital Region: Brussels-Capital
  Flemish: Flanders
  Foral de Navarra: Navarra
  Provence-Alpes-Côte-d'Azur: Provence-Alpes-Côte d'Azur
  Valenciana: Comunidad Valenciana
  Walloon: Wallonia
# Regions go by their English names, but by their local ones in these countries.
local_names: [AR, BO, CL, CO, EC, ES, FR, GB, MX, PE, US, VE]

# Conventional central points of wide or scattered countries. The others get their centroid.
centres:
  AR: [-34, -64]
  AU: [-25, 133]
  BR: [-10, -52]
  CA: [60, -95]
  CL: [-30, -71]
  CN: [35, 103]
  CD: [-2.5, 23.5]
  CO: [4, -73]
  DZ: [28, 3]
  EC: [-1.5, -78.5]
  ET: [8, 38]
  FR: [47, 2]
  GB: [54, -2.5]
  HR: [45.2, 15.5]
  ID: [-5, 120]
  IN: [21, 78]
  JP: [36, 138]
  MA: [32, -6]
  MX: [23, -102]
  MY: [2.5, 112.5]
  "NO": [62, 10]
  NZ: [-41.5, 173.5]
  PE: [-10, -76]
  PH: [13, 122]
  PT: [39.5, -8]
  RU: [60, 100]
  SD: [15, 31]
  US: [39.8, -98.6]
  VN: [16, 107.8]

abbreviated_endings:
  {arch: archipelago, i: island, is: islands, mts: mountains, pen: peninsula, plat: plateau, ra: range}
first_words:
  saint: [st]
  sainte: [ste]
  st: [saint]
  fort: [ft]
  mount: [mt]

# What a name may lose and still mean the same place.
generic_words:
  - ^(the|l|la|le|les|el|du|de la|de l|des|de|d)\b\s
  - >-
    ^(iles?|islas?|isles?|archipel|archipielago|monts?|montes?|mount|montagnes|montanas|massif|macizo|chaine|cordillere|cordillera|peninsule|peninsula|presqu ile|desert|desierto|province|provincia|region autonome|region autonoma|region|departement|departamento|prefecture|prefectura|gouvernorat|gobernacion|wilaya|district|distrito|etat|estado|state|oblast|krai|canton|comte|condado|county|republique|republica|republic)
    ((de la|de l|de los|de las|del|des|du|de|d|of) )?
  - >-
    \s(islands?|isles|archipelago|atoll|mountains|range|peninsula|desert|province|region|department|prefecture|governorate|district|state|oblast|krai|county|division|autonomous region|republic|municipality|zone)$
district_affixes:
  - >-
    ^(shahrestan e|kabupaten|kota|municipio|provincia|province|departamento|departement|distrito|district|partido|canton|arrondissement|prefecture|daira|commune|bashkia|opcina|grad|nomos|qada|markaz|condado|comte)
    (administrasi |autonomo )?((del|de|di|du|d|of) )?
  - \s(ilcesi|district|county|regency|municipality|province|prefecture|department|rayon|tumani|shi|gun|cho|machi|mura|ku|diqu|\w+ zizhizhou)$
town_affixes:
  - \s(city|shi|town|pueblo|terme)$
  - \s(de|del|di|sur|en|les) .*
  - ^(heroica ciudad de|ciudad de|heroica|kota|santiago|san \w+|santa \w+)\s(?!(de|del|di|la|el|las|los|in|a|al)\b)(?=.{7})

# What the accidents of any vehicle share in English: the journey, the people aboard, common causes.
include: [casualties]

words:
  # People
  rider: passenger/s|rider/s|commuter/s|traveler/s|traveller/s|customer/s|tourists|migrants|skydivers|parachutists
  crew_member: >-
    (flight|cabin|train)? (crew member/s|crewmember/s|crewmen|crewman|crew/s)|members of (the|its)? crew|staff members?
    |pilots|aviators|airmen|flight attendants
  person: >-
    <rider>|<crew_member>|occupant/s|pilot|driver/s|engineer/s|conductor/s|pedestrian/s|motorist/s|firefighter/s|officer/s
    |marine/s|sailor/s|troops|servicemen|service members|personnel|american/s|bystander/s|employees|teen/s|pilgrims
  round: {half dozen: 6}
  one_person: >-
    (a|an|the|its|his|her|another) (<two_digits> year old)? (<name>|elderly|young|teenage|train|truck|bus|student|male|female|track|homeless){0,2}
    (man|woman|child|girl|boy|teen|teenager|person|worker|pilot|driver|engineer|conductor|passenger|pedestrian|motorist|cyclist|firefighter)
  aboard: aboard|on board|onboard
  were: <aboard>|all|feared|later|fatally|instantly|subsequently|gravely
  carries: carrying|carried|carries|transporting|transported|ferrying|held|holding|contained
  taken: (taken|transported|sent|rushed|flown|airlifted|admitted|brought) to <word>{0,4} hospital/s|hospitalized|hospitalised|treated

  # Journeys
  travels: >-
    flying|flew|flown|flight/s|fly|travel/ing/ling/ed/led/s|heading|headed|going|en route|route|way|bound|running|ran|service
    |journey|trip|returning|coming|arriving|inbound|operating|taking|carrying|hauling|bringing|ferrying|transporting|train|plane|jet
  leaves: >-
    (took|taken|taking|take/s) off|takeoff|depart/ed/ing/s/ure|left|leaving|leaves|originat/ed/ing/es|set/ting (off|out)
    |pull/ed/ing out of|lift/ed/ing off
  link: to|from|for|and|at|in|on|with|when|of|near|was|toward/s|a|an|the|after
  name_word: "!<link> <word>"
  # A cue marks the places that it touches, so `stop` need only reach a name's first word.
  stop: the? (<name_word>{0,3} <area_noun> (of|,)|<name_word>? capital ,?|<compass>)? <name_word>
  whole_stop: <stop> (<name_word>|.|'s){0,3} (, <name_word>{1,3} ,?|in <name_word>{1,3}|\( <name_word>{1,3} \))?
  name_link: "on"
  day_word: <weekday>|<relative_day>|tonight|this <part>|last night
  says: said|says|told|reported|announced|confirmed|according
  distance_from: <length_unit> \)? (<bearing> of|from|outside of?|off)

  # Causes
  fault: >-
    failure/s|problem/s|trouble/s|fault/s|malfunction/s|issue/s|defect/s|glitch/es|difficulty|difficulties|error/s|leak/s|outage|snag
  faulty: faulty|broken|defective|cracked|damaged|fractured|worn|loose|failed|malfunctioning|blown|burst|jammed|overheated|stuck|buckled|misaligned
  fails: fail/s/ed/ing|malfunction/ed/ing|collapse/s/d|broke|snapped|jammed|stalled|quit|stopped|died|sputtered|cut out|gave out|blew|burst|detached|exploded
  part_of_vehicle: engine/s|brake/s|braking|wheel/s|tire/s|tyre/s|fuel|oil|battery|computer|sensor/s|power|door
  fault_kind: <part_of_vehicle>|mechanical|technical|electrical|hydraulic/s|structural|equipment|system/s|maintenance|communication/s|software
  fierce: bad|poor|severe|heavy|thick|dense|strong|high|adverse|inclement|stormy|torrential|gusty|gusting|extreme|rough|low|freezing|monsoon|foggy|icy|violent
  weather: weather|wind/s|rain/s|rainfall|snow|snowfall|visibility|cloud/s|mist|conditions|heat|downpour
  storm: fog|storm/s|thunderstorm/s|snowstorm|sandstorm|hailstorm|rainstorm|blizzard|typhoon|tornado|lightning strike?|hail
  blames: >-
    caus/e/es/ed/ing|blam*|due to|because|attribut*|suspect/s/ed|result of|factor/s|contribut*|led to|responsible|triggered|explanation/s

  not_a_name: >-
    crash/es/ed|plane|train/s|flight|killed|dead|injured|death|toll|update|video|photo/s|watch|passenger/s|emergency|officials
    |ntsb|faa|fdny|nypd|hospital|centre|center|highway|interstate

rules:
  - label: PEOPLE
    slot: passengers
    normalize: count
    match: <count> (<name>|paying|other|adult|of? (them|whom) were?|were)? <rider>
  - mask: true # a network's traffic
    priority: 2
    match:
      - <figure> (million|billion) (<rider>|people)
      - <count> (<rider>|people) (a|per|each|every) (day|year|week|month|weekday)|<count> <rider> (daily|annually)
  - label: PEOPLE
    slot: passengers
    normalize: count
    kind: everyone
    fallback: true
    match:
      - <count> (people|persons|others|!<crew_member> !<rider> <person>)? (were|was|are|believed|thought|to be|reportedly){0,3} (<aboard>|on the (plane|train|flight|aircraft|jet|helicopter))
      - <count> (occupants|passengers and crew)
      - <carries> (a total of|only)? [<count> (people|persons)]
  - label: PEOPLE
    slot: crew
    normalize: count
    match:
      - <count> (<name>|person|man|member|strong|of? (them|whom) were?|were)? <crew_member>
      - (crew|staff) of <count>
  - label: PEOPLE
    slot: survivors
    normalize: count
    match:
      - <count> (known|injured)? survivor/s
      - <who> <were>{0,4} (survive/d/s|(rescued|found|pulled out?) alive)
  - label: PEOPLE
    slot: survivors
    normalize: count
    with: {number: 1}
    kind: one_person
    match:
      - (lone|sole|only|single) survivor
      - <one_person> <were>{0,2} survive/d/s
  - label: PEOPLE
    slot: survivors
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 2
    match:
      - (no|not|'t|without) (<none_link>|signs|hope|finding|expect*|be){0,5} survivor/s
      - (no one|nobody|none) ~8 survived

  # "Three of the five crew died" gives two counts, and "all 40 on board died" one for two slots.
  - label: DAMAGES
    slot: deaths
    normalize: count
    priority: 1
    match:
      - "[<count>] of (the|its) (<figure>|<word>) ~8 <died>"
      - all [<count> <people>] ~14 (died|perished|<were>{1,3} (killed|dead))
      - (kill/s/ed/ing|death/s of) (all|its){1,2} <count> <people>?
  - {mask: true, priority: 2, match: all but <numeral>}
  - label: DAMAGES
    slot: injured
    normalize: count
    priority: 1
    match: "[<count>] of (the|its) (<figure>|<word>) <word>{0,5} (<hurt>|<taken>)"
  - label: PEOPLE
    normalize: count
    slot: [passengers, crew]
    kind: whole
    priority: 1
    match: (<figure>|<numeral>|none|several|some|most|many) of (the|its) (<word> 's)? [<count> <people>]
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match:
      - <who> <were>{0,4} <taken>
      - (sent|sending|sends|took) [<count> <people>?] to <word>{0,2} hospital/s
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 1}
    kind: one_person
    match:
      - (<one_person>|^ (man|woman|pilot|driver|teen)) (, <two_digits> ,)? <were>{0,4} (<died>|fatally)
      - <one_person> <were>{0,2} (struck|hit) and [killed]
      - (struck|hit/s|strikes) (and|,) [kill/s/ed (<one_person>|man|woman)]
      - kill/s/ed/ing (<one_person>|man|woman|pilot|driver) !(and <one_person>|and <count>)
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 2}
    kind: pair
    match:
      - kill/s/ed/ing (both <people>?|<one_person> and (<one_person>|co pilot))
      - (both <people>?|<one_person> and (<one_person>|(the|his)? (co pilot|wife))) <were>{0,4} <died>
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 1}
    kind: one_person
    match:
      - (<one_person> ((on|in) (a|the) <word>)?|another|a (second|third)) <were>{0,4} (<hurt>|<taken>|(suffered|sustained) <word>{0,3} injuries)
      - injur/ed/ing (<one_person>|another !<count>|a third)
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 1
    match:
      - none of ~7 <were>{1,2} [<hurt>]
      - (no one|nobody) (<aboard>|on the <word>) <were>{1,3} <hurt>
      - unhurt|uninjured|unharmed|unscathed|(without|escaped) injury

  - label: CAUSE
    kind: fault
    priority: 1
    match:
      - (uncontained|catastrophic|double)? <fault_kind>{1,2} <fault>
      - (<fault>|loss) (with|in|of|on) (the|its|a|an|one|of|both|two){0,4} (<word> 's)? (left|right|front|rear|main)? <fault_kind>{1,2}
      - <faulty> <part_of_vehicle>
      - <part_of_vehicle> (had|have|has|may|apparently){0,2} <fails>
      - (lost|lose/s|losing|loss of) engine? power|short circuit|metal fatigue|(poor|faulty|lack of) maintenance
  - label: CAUSE
    kind: human
    match:
      - (human|pilot|driver|operator|crew|controller|dispatcher) ('s)? (error/s|mistake|fatigue)
      - negligence|miscommunication|fatigue|overload/ed/ing|overcrowding|(fell|fallen|falling) asleep|(dozed|nodded) off|blacked out
      - heart attack|medical (emergency|episode|condition)|drunk|intoxicated
  - label: CAUSE
    kind: weather
    match: <fierce>{1,2} (<weather>|<storm>)|<storm>
  - label: CAUSE
    kind: attack
    match: sabotage|vandalism|bomb|missile|rocket (propelled grenade)?|(enemy|hostile|ground) fire|terrorist attack|explosive device
  - label: CAUSE
    kind: unsure
    priority: -1
    match: (weather|ice|explosion|fire|smoke|<fault>) !(department|protection|chief|crew/s|official/s|service|brigade|inhalation|truck/s|engine/s|and rescue)

  # Cues that the place finder reads
  - cue: dateline
    scope: [0, 0]
    match: ^ <calendar_day> $
  - cue: place_follows
    match:
      - (<travels>|<leaves>) (from|to|for|toward/s)
      - <leaves>|approaching|route to
      - (from|<leaves>) <whole_stop> (to|for)
      - (<mishap>|happened|occurred) <word>{0,3} (in|at|into|off|outside|over)
      - between|between <whole_stop> and|close to|outside of?

  # Where the journey began, where it was to end, and where it did
  - cue: origin
    scope: [0, 0]
    labels: [LOCATION]
    match:
      - (<travels>|<leaves>) (!<length_unit> <word>|<figure>){0,4} from [<stop>]
      - (<leaves>|out of) (in|at)? [<stop>]
      - from [<stop>] ~6 (to|for|toward/s) <stop>
      - <travels> ~4 between [<stop>]
      - (to|for) <whole_stop> from [<stop>]
      - "[<name>] <name_word>? to <name_word>{1,2} (train|flight|service|line|route|express)"
  - cue: destination
    scope: [0, 0]
    labels: [LOCATION]
    match:
      - (!flown <travels>|<leaves>|leave|destined|due|scheduled|plan) (back|north|south|east|west|<figure>)? (to|for|toward/s) [<stop>]
      - (from|<leaves>) <whole_stop> ~7 (to|for) [<stop>]
      - "[<word>] bound !for"
      - <travels> ~4 between <whole_stop> and [<stop>]
      - (destination (was|of|,|in)?|due (at|in)) [<stop>]
      - <name> to [<name_word>{1,2}] (train|flight|service|line|route|express)
  - cue: arriving
    scope: [0, 5]
    labels: [LOCATION]
    match: (!emergency <word> landing|land|approach/ing/ed|arriv/e/ing|pulling|entering) (at|in|to|into)?
  - cue: place
    scope: [0, 0]
    labels: [LOCATION]
    match:
      - (<mishap>|happened|occurred|took place|accident|wreckage) ~12 (in|near|at|off|outside|over|into|<distance_from>) [<stop>]
      - (near|outside of?|<distance_from>|outskirts of|coast of) [<stop>]
  - cue: date
    scope: [0, 0]
    labels: [DATE]
    match:
      - "[<day_word>] <part>? 's <word>{0,3} (<mishap>|accident|disaster|incident|tragedy|wreck)"
      - (<mishap>|happened|occurred) (!<says> !<day_word> <any>){0,16} [<day_word>]
      - "[<day_word>] <part>? (when|after|as|,) (!<says> <any>){0,12} <mishap>"
  - cue: statement_day
    scope: [0, 0]
    labels: [DATE]
    match: (<says>|reporters|rose to <figure>|until|resume|reopen) (on|early|late)? [<day_word>]
  - cue: mishap
    scope: [8, 20]
    match: <mishap>
  - cue: aftermath
    scope: [4, 12]
    labels: [LOCATION]
    match: >-
      hospital/s|taken to|flown to|airlifted|bus/ed/es|diverted|suspended|delay/s/ed|cancel/ed/led|disrupt*|resume/d|based|headquarters
      |resident/s|native|citizens|reporters|spokesman|spokeswoman
  - cue: cause
    scope: [12, 14]
    labels: [CAUSE]
    match: <blames>
  - cue: trouble
    scope: [0, 6]
    labels: [CAUSE]
    match: after|following|report/ed/ing|develop/ed/ing|suffer/ed/ing|experienc/ed/ing|radioed|when
  - cue: ruled_out
    scope: [4, 8]
    labels: [CAUSE]
    match: not|rul/ed/ing/es out|no (sign/s|indication/s|evidence)|denied|played down|unlikely
  - cue: no_casualty
    scope: [5, 1]
    labels: [DAMAGES, PEOPLE]
    match: <trapped>|<unhoused>|evacuated|stranded|arrested
  - cue: aboard
    scope: [6, 8]
    labels: [PEOPLE, DAMAGES]
    match: <aboard>|<carries>
  - cue: road_vehicle
    scope: [0, 6]
    labels: [PEOPLE]
    match: bus|van|minivan|car|truck|lorry|vehicle|coach|suv
  - cue: earlier_accident
    scope: [40, 40]
    crosses: true
    match:
      - ^ (back)? (in|on|last) (<month>|<year_digits>|year|month|week|summer|winter|spring|fall)
      - (in|since) <month>? <year_digits>|last (year|month)|(years|months|weeks|year|month) (ago|after|earlier|before)|earlier this (year|month)
      - (another|similar|previous|separate|that|earlier) (incident|accident|crash|derailment|collision)|separately
  - cue: overall
    scope: [0, 0]
    labels: [DAMAGES]
    match:
      - toll ~28 (to|at|of|reached) [<count>]
      - (now|total of|in all|later said|up to|update) ~8 [<count>]
  - cue: partial
    scope: [4, 4]
    labels: [DAMAGES]
    match: on the ground|among the (dead|injured)|including|critically|of them
  - cue: toll
    scope: [0, 6]
    match: kill/s/ed/ing|leaving|leaves

  # Signs of a text that reports no new accident
  - cue: commemoration
    match: anniversary|commemorat*|memorial|ceremony|remember/s/ed|reunit*|museum|years (on|later|ago|after)
  - cue: court
    match: trial|court|judge|jury|sentenc*|convict*|acquit*|lawsuit/s|sue/s/d|suing|compensation|settle/ment|inquest|manslaughter|guilty|final report
  - cue: measure
    match: rule/s|regulation/s|require/s/d|propos*|install*|recommend*|legislation|study|statistics|contract|profit/s|earnings|shares|union/s
  - cue: false_alarm
    match: drill|exercise|mock|simulat*|hoax|false alarm|threat|suspicious|unruly|near miss/es|hijack*
  - cue: culture
    match: film/s|movie/s|novel|book|documentary|actor|actress
  - cue: other_vehicle
    match: bus|coach|ferry|ship/s|boat|cab|cyclist|motorway

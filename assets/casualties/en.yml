# Tolls and material damage in English, for any scenario that says `include: [casualties]`.
words:
  # People
  person: >-
    people|person/s|resident/s|children|child|men|man|women|woman|girl/s|boy/s|baby|infant/s|adult/s|teenager/s
    |tourist/s|student/s|pupil/s|worker/s|miner/s|villager/s|civilian/s|victim/s|other/s|more|soldier/s|climber/s
    |individual/s|patient/s|employee/s|citizen/s|national/s|survivor/s|passenger/s|schoolchildren|inhabitants|family members|relatives|personnel|staff|<families>
  families: families|households
  people: (other|more|additional|elderly|young)? <person>
  among_them: (,|- -?|\() (including|aged|ages|mostly|mainly|most|many|all|among|<numeral> of) (<word>|<figure>|'s){1,8} (,|- -?|\))
  who: >-
    (<count> (of (them|(the|its|his|her|their) !<figure> !<numeral> <word>? <people>)|(!<were> !<dead> !<hurt> !<lost> !<numeral> !(and|or|in|of|as) <word>)? <people>|!<dead> !<hurt> !<lost> !<were> !<numeral> !and !in !on <word>)?
    <among_them>?)
  someone: >-
    (a|an) ((<two_digits>|<numeral>) year old|elderly|young|teenage)? (man|woman|child|girl|boy|baby|person|worker|student|tourist) (in (his|her) <two_digits> s)?
    |(a|an) (<two_digits>|<numeral>) year old (!<were> !<died> !<hurt> <word>)?|^ (man|woman|child|girl|boy|teen)
  two_groups: <!(killed|killing|injured|injuring) number=(a|an|<numeral>) <group> and ((his|her|their)? also=<numeral>|(a|an|his|her|their) !(children|sons|daughters)) <group>
  group: "!(people|other/s|more|person/s) (<person>|wife|husband|son/s|daughter/s|mother|father|guide|driver)"
  were: >-
    were|was|are|is|have|has|had|been|being|also|still|now|already|reported/ly|confirmed|officially|known|said|believed
    |thought|to|be|found|left|listed|as|remain/s/ed|seriously|slightly|lightly|critically|badly|severely|so far|made
    |instantly|rendered|declared|pronounced|who|presumed|estimated|since
  dead: dead|killed|death/s|fatality|fatalities
  died: <dead>|died|die|dies|perished|lost (their|his|her)? (lives|life)|crushed to death|drowned
  hurt: injured|hurt|wounded|injuries
  lost: missing|unaccounted
  trapped: <lost> for?|yet to be (found|located)|trapped|buried|(under|beneath) the (rubble|debris|ruins)
  unhoused: >-
    homeless|displaced|uprooted|without their? (home/s|shelter|a roof|housing)|lost their (home/s|houses)
    |(living|staying|sleeping|sheltering)? in (temporary|emergency|makeshift|evacuation)? (shelters|tents|camps)|(have|had|with) (no|nowhere to) (shelter|live)|(need|needed|in need of) shelter|rehoused|(cannot|unable to) (go|return) home
    |forced from their homes|fled their homes|moved to shelters
  reaches: >-
    to|at|of|reach/es/ed|hit/s|top/s/ped|pass/es/ed|surpass/es/ed|exceed/s/ed|near/s/ed|cross/es/ed|is|was|now|:|rises|climbs|soars|approaches
    |climb/ed/ing|rise/n|rose|rising|soar/ed/ing|jump/s/ed|surge/s/d|mount/s|number/s|total/s/ed/led|topping|nearing|reaching|approaching|toll|are|were|stands
  rises: rise/s|rose|climb/s/ed|number/s/ed|total/s/ed/led|top/s/ped|reach/es/ed|exceed/s/ed|stand/s|stood
  # What a bare number counts, by the last of these words before it.
  counted:
    <died>|kill/s/ing|toll|lives|bodies: deaths
    <hurt>|injur/es/ing|wounding: injured
    <lost>: missing
    homeless|displaced: homeless
  not_a_toll: <unit>|<month>|<hurt>|<lost>|<building>

  authority: >-
    (local|state|national|provincial|government|health|interior|disaster|emergency|rescue|hospital)?
    (officials|authorities|police|government|ministry|minister|governor|mayor|president|media|agency|red cross|red crescent
    |united nations|civil (defense|defence|protection)|administration|spokesman|spokesperson|army|military|television|xinhua)

  unit: sheep|goat/s|cow/s|cattle|animal/s|livestock|head of|horse/s|chicken/s|dog/s|cat/s|pets

  # Damage
  loss:
    casualty|casualties|death/s|fatality|fatalities|victim/s|(anyone|anybody) (was|being)? killed|lives|loss/es of life|loss/es of lives: deaths
    injury|injuries|(anyone|anybody)? (was|being)? injured|(anyone|anybody) (was|being)? hurt: injured
    damage/s|destruction|(loss of)? property !damage: damage
  loss_phrase: >-
    (any|major|serious|significant|structural|property|material|further|widespread|apparent|visible|large scale
    |immediate|extensive|new|heavy|severe|human|reported|known|obvious|substantial){0,3} <loss>
  none_link: >-
    immediate/ly|report/s/ed|word|information|news|sign/s|indication/s|of|on|about|any|initial|early|official|confirmed
    |cause/d|causing|receive/d|heard|aware|been|yet|so far|calls|appear|to|have|result/ed|in|there|were|was|find|found
  so_far: immediate/ly|so far|yet|report/s/ed|initial/ly|word|known|as of
  building: >-
    home/s|house/s|building/s|structure/s|school/s|hospital/s|church/es|mosque/s|temple/s|cathedral|hotel/s|bridge/s
    |road/s|highway/s|freeway/s|wall/s|roof/s|facade/s|chimney/s|ceiling/s|window/s|village/s|town/s|tower/s|apartment/s
    |block/s|infrastructure|shop/s|store/s|factory|factories|pipeline/s|main/s|dwelling/s|property|properties|monument/s|neighborhood/s
    |pagoda/s|minaret/s|basilica|chapel/s|monastery|dome/s|balcony|balconies|cornice/s|masonry|tiles|mall|market|overpass|runway|dam/s|huts
  ruined: >-
    collapsed|collapse/s|destroyed|damaged|flattened|toppled|razed|leveled|levelled|devastated|ravaged|cracked|crumbled|wrecked
    |ruined|demolished|uninhabitable|caved in|buckled|wiped out|reduced to rubble|in ruins|shattered
  broken: fell|fallen|broke/n|came down|crushed|ruptured|severed|smashed|(swept|washed) away|gave way|(came crashing|crashed|come) down|split|pancaked|unusable|buried
  wrecking: >-
    <ruined>|destroy/s/ing|damag*|flatten/s/ing|toppl*|collapsing|level/s/ing/ling|crack/s/ing|shatter/s/ing|broke/n
    |(brought|bringing|knocked|knocking) down|ruptur*|crushed|gutted|smashed|burying
  utility: power|electricity|water|communications|phone (lines|service)

rules:
  - mask: true
    priority: 1
    match:
      - how many|casualty (figures|count)
      - (check*|inspect*|look*|survey*) <word>{0,3} for (any|possible)? [damage]
      - (possible|potential|(whether|if) there (was|is) any?) [damage]
      - "[damage] (and casualty)? (reports|assessment/s)"
      - population (of|is|was) [<count>]
      # A toll to come
      - (could|may|might|(expected|likely|feared|set) to) <word>? (pass|top|exceed|surpass|reach|hit|(rise|climb|go|be) (as high as|to)|rise|climb) [<count>]
  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - <who> <were>{0,6} !(killed <count>) <died>
      - (kill/s/ed/ing|claim/s/ed/ing the lives of|(death/s) of) (a total of|at|around|just|only|another|a further)? <count> <people>?
      - to [<count> the number of (people)? <dead>]
      - (claim/s/ed/ing|took|taking|cost) <count> lives
      - <count> lives <were>{0,3} lost
      - death toll [<count>] !<not_a_toll>
      - (death toll|(list|count|tally) of (victims|the dead)|number (of (dead|deaths|fatalities|people (killed|who (have)? died)|lives lost)|killed)|death count|body count|fatalities|deaths) ~28 <reaches> [<count> people?] !<not_a_toll>
  - label: DAMAGES
    slot: deaths
    normalize: sum
    match: <two_groups> <were>{0,4} <died>
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: unsure
    match:
      - <count> (bodies|lives)
      - <count> (quake|earthquake)? victims
      - (lost|loss of) !<vague> <count> (people|residents|lives)
      - the dead ~4 (numbered|at|(rose|climbed) to) [<count>] !<not_a_toll>
      - toll [<count>] !<not_a_toll>
      - toll ~12 <reaches> [<count> people?] !<not_a_toll>
      - toll ~12 <reaches> the [<count>] mark
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 1}
    kind: one_person
    match: <someone> <were>{0,4} <died>|kill/ed/ing/s <someone>
  - label: DAMAGES
    slot: injured
    normalize: count
    match:
      - <who> <were>{0,6} !(<hurt> <count>) <hurt>
      - treated <who> for <word>{0,2} injuries
      - <who> <were>{0,2} (suffered|sustained|had|with|treated for) <word>{0,3} injuries
      - (injur/e/es/ed/ing|wound/ed/ing/s|hurt/ing) (another|a further)? <count> <people>? !<dead> !<lost> !<were>
      - number (of (people)?)? (injured|wounded|injuries) ~10 <reaches> [<count>] !<not_a_toll>
      - (injured|wounded|injuries) (count|toll)? <rises> <reaches>? [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: <who> <were>{0,4} (hospitalized|hospitalised|treated|(taken to|admitted to|in) hospital/s|(sought|needed|received) (hospital|medical)? treatment|(sought|needed|received) medical (help|care|attention))
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 1}
    kind: one_person
    match: <someone> <were>{0,4} <hurt>
  - label: DAMAGES
    slot: missing
    normalize: count
    match:
      - "!one <who> (<were>|feared){0,6} <trapped> !(<word>{0,5} (was|were|been) (rescued|freed|saved))"
      - number=one <person>? <were>{0,4} <lost>|number=one <person> <were>{0,4} trapped
      - (trapp/ing/ed|<!(of|are|is|began|begun|start/ed) bury/ing|buried) <count> <people>
      - number (of (people)?)? missing ~10 <reaches> [<count>] !<not_a_toll>
      - missing <rises> <reaches>? [<count>] !<not_a_toll>
      - (search/ing|looking) for [<count> <people>]
  - label: DAMAGES
    slot: homeless
    normalize: count
    with: {least: 2}
    match:
      - <who> <were>{0,6} <unhoused>
      - displac/ed/ing/es (another|a further)? <count> <people>?
      - (homeless|displaced) <rises> <reaches>? [<count>] !<not_a_toll>
      - (forc/ed/ing|drove|driving) <who> (from|out of) their homes
      - number of (people)? <unhoused> ~10 <reaches> [<count>] !<not_a_toll>

  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: share
    match: "!<vague> <count> of (the|those) (dead|deaths|victims|fatalities|killed)"
  - label: DAMAGES
    normalize: share
    kind: field
    priority: 1
    match: "<counted> : [<count>] (!<word>|!!(<word>{1,3} :))"
  - label: DAMAGES
    normalize: share
    kind: share
    priority: -0.5
    match:
      - (and|,|with|including|-|:|\(|;|plus|while) (another|a further)? [!<vague> <count> (of? (people|others|more|them|whom|those|these))?] <were>{0,2} (in|across) !<figure> !(critical|serious|hospital|a|an|his|her|their)
      - (reported|recorded|counted|confirmed|and in <word>{1,3} ,?|(and|,|;) <name> ,?) [!<year_digits> !<vague> <count>] (.|;|$|and)

  - label: DAMAGES
    normalize: absence
    with: {flags: [damage]}
    kind: absence
    priority: 1
    match:
      - (no|not|'t|without|neither|nor|unaware) <none_link>{0,6} <loss_phrase> (,? (or|and|nor|,) no? <none_link>{0,3} <loss_phrase>){0,3}
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 1
    match: (no one|nobody|no <person>) <were>{0,4} <hurt>|(hurt|injured) (no one|nobody)
  - label: DAMAGES
    slot: [deaths, injured]
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 1
    match: (no one|nobody|no <person>) <were>{0,4} (<died> or <were>{0,2} <hurt>|<hurt> or <died>|harmed)
  - label: DAMAGES
    slot: damage
    with: {value: false}
    kind: absence
    priority: 1
    match: (nothing|no <building>) <were>{0,4} <ruined>|no <ruined> <building>|undamaged
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 1
    match: (no one|nobody|none|no <person>) <were>{0,4} <died>|killed (no one|nobody)
  - label: DAMAGES
    slot: damage
    with: {value: true}
    match:
      - <building> <word>{0,5} <ruined>
      - <building> <were>{0,3} <broken>
      - <wrecking> (<word>|<figure>){0,5} <building>
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.9}  # a phrase that says what fell is more telling
    match:
      - (widespread|extensive|heavy|severe|serious|significant|minor|some|structural|major)? (damage|destruction|devastation)
      - cracks
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.5}
    kind: utility
    match:
      - (power|electricity) (outage/s|cut/s|failure/s)|blackout/s
      - (knock/ed/ing out|cut/ting|without|lost) <utility>
      - <utility> <were>{0,3} (cut|knocked out|down|out|disrupted)
  - label: DAMAGES
    slot: damage
    with: {value: true}
    kind: unsure
    match: rubble|debris|ruins|wreckage|<ruined>
    fallback: true

  - cue: negated_damage
    match: (not|'t) <were>{0,2} <ruined>
    scope: [0, 0]
    slots: [damage]
    detail: value
    with: {value: false}
  - cue: source
    scope: [25, 25]
    labels: [DAMAGES]
    slots: [deaths, injured, missing, homeless, buildings_destroyed, buildings_damaged]
    detail: reported_by
    match:
      - "[<authority>] (<word>){0,3} (said|says|say|reported|announced|confirmed|told)"
      - (according to|said) <word>{0,3} [<authority>]
  - cue: toll
    scope: [0, 20]
    match: toll
  - cue: whole
    scope: [8, 12]
    labels: [DAMAGES, PEOPLE]
    match: >-
      in all|total/s/ed/ing|overall|altogether|combined|nationwide|countrywide|(across|throughout) the (country|region|island)|(both|two|three) countries
  - cue: alone
    scope: [10, 10]
    labels: [DAMAGES, PEOPLE]
    match: alone|(worst|hardest) (hit|affected)|(most|many|half|majority|bulk) of (the|them)|neighbo/ring/uring
  - cue: of_whom
    scope: [3, 4]
    labels: [DAMAGES, PEOPLE]
    match: of (whom|them|which|those|these)|including|among (them|the <word>)
  - cue: additional
    scope: [2, 3]
    labels: [DAMAGES, PEOPLE]
    match: another|a further|additional|(<figure>|<numeral>) (more|new)|elsewhere|separately
  - cue: corrected
    scope: [10, 14]
    labels: [DAMAGES, PEOPLE, MAGNITUDE]
    match: >-
      revis* ~12 (down|downward/s)|lower/s/ed|downgrad*|correct/s/ed/ion|reduc/ed/es <word>{0,3} toll|toll <word>{0,2} (fell|falls|dropped|drops|reduced)
      |cut/s the death? toll|toll ~8 (was|been) (cut|reduced)|down from|double count*|counted twice|miscount*|overcount*|duplicate/s|after all

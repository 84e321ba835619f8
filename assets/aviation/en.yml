# Aircraft accidents in English, on top of ../languages/en.yml. docs/patterns.md explains the syntax.
include: [accidents, names.yml]

words:
  runway: (the|a|an|its)? (end of (the|a))? (icy|wet|snowy|slick|airport)? (runway|taxiway|tarmac)
  mishap: >-
    crash land/s/ed/ing|crash/es/ed/ing|(emergency|forced|hard|belly|rough|water) landing|belly land/s/ed|(went|goes|gone|going|came|come) down
    |collid/e/es/ed/ing|(mid air|midair)? collision|(shot|brought) down|downed|ditch/ed/ing|plung/ed/es/ing|plummet/ed/s|nosedive/d/s|nose dived
    |(skid/s/ded/ding|slid/es/ing|veer/s/ed/ing|ran|run/s/ning|roll/s/ed|slip/s/ped|went|overshot) off <runway>?
    |(overran|overrun/s/ning|overshot|overshoot/s/ing) <runway>?|(slam/s/med|smash/es/ed|plough/s/ed|plow/s/ed) into
  craft: >-
    plane|airplane|aeroplane|aircraft|jet|airliner|jetliner|helicopter|chopper|seaplane|floatplane|biplane|glider|ultralight|microlight
    |turboprop|bomber|balloon|blimp|warplane|crop duster|air ambulance
  craft_kind: >-
    small|light|private|cargo|passenger|military|transport|fighter|charter|commuter|business|corporate|medical|tour|sightseeing|training
    |(single|twin) engine/d|propeller|vintage|stunt|skydiving|hot air|police|army|news|rescue|firefighting
  brand: >-
    <airline_word>|<compass>|us|u . s .|new|zealand|guinea|national|sky|sun|lot|island|valley
  force: air force|navy|army|marine corps|coast guard|national guard|air national guard|raf|nypd
  part_of_vehicle: >-
    (landing|nose|front|main) gear|undercarriage|(tail)? rotor|propeller|flap/s|rudder|wing|gearbox|autopilot|flight control/s|windshield
    |windscreen|cabin pressure|pressuri*|instrument/s|steering
  bird: bird/s|geese|goose|gulls|seagulls
  place_noun: airport|airfield|airstrip|aerodrome|river

rules:
  - {label: EVENT_TYPE, match: <mishap>}
  - label: EVENT_TYPE
    kind: unsure
    match: >-
      (caught|catch/es/ing) fire|burst/s into flames|explode/d/s|(broke|break/s/ing) (apart|up)|disappear/ed/s|vanish/ed/es|(went|goes) missing
      |(forced|had) to land|land/s/ed (on|in) (a|an|the) <word>{0,2} (highway|expressway|freeway|parkway|road|street|field|beach|river|belly)
      |clip/s/ped|flip/s/ped|overturned

  - {label: AIRCRAFT, kind: model, priority: 1, match: <aircraft_model>}
  - label: AIRCRAFT
    kind: model
    match:
      - (707|717|727|737|747|757|767|777|787) !<person> !<unit> <long_digits>?
      - (<craft> , an?|(single|twin) engine/d) [<name>{1,2} (<model_code>|<model_number>)?]
  - label: AIRCRAFT
    kind: described
    fallback: true
    match: <craft_kind>{1,2} <craft>|helicopter|seaplane|floatplane|biplane|glider|ultralight|microlight|crop duster
  - {mask: true, priority: 2, match: "[<maker>] (said|says|confirmed|did|has|declined|spokesman|spokeswoman|'s|co|corp|inc)"}

  - label: LOCATION
    match: (jfk|lax|o ' hare) international? airport?

  - label: AIRLINE
    priority: 2
    match:
      - <known_airline> (airlines|airways|air lines)?
      - <brand>{1,3} ((airlines|airways|air lines) <name>?|helicopters !<word>|airline !<word>|aviation !(administration|authority|safety|minister|ministry|agency))
      - <brand>{1,2} air !(force|base|crash|traffic|station|show|ambulance|accident/s|safety|national|disaster|transport|travel) (express|cargo)?
      - air !(force|base|traffic|station|accidents|national) <brand>{1,2} express?
  - label: AIRLINE
    kind: unsure
    match:
      - "[<short_airline>] ('s)? (flight/s|plane|jet|spokesman|spokeswoman|said|<aircraft_model>)"
      - ((operated|owned|run|flown|chartered) by|belong/ed/ing/s to|registered to|carrier|operator ,?|airline) (the|<word> based|budget|low cost|charter|company|carrier){0,3} [<brand>{1,3} helicopters?]
      - "[<name>{1,2}] flight <flight_code>"
  - {label: AIRLINE, kind: force, match: "<brand>{0,2} <force> !base"}

  - label: FLIGHT
    priority: 3
    match: flight (number|no .?|#)? [<flight_code>] !<unit> !<person> !<crew_member>

  - label: CAUSE
    kind: flight
    priority: 1
    match:
      - <bird> strike/s|(hit/s/ting|struck|strik/es/ing) (a flock of|a|some|several)? <bird>|flock of <bird>
      - (ran|run/s/ning)? (out of|low on) fuel|(lack of|low) fuel|fuel (exhaustion|starvation|shortage)
      - (severe|extreme|heavy)? turbulence|wind shear|windshear|microburst|icing|(strong)? (crosswind/s|tailwind|downdraft)|ice on the <word>
      - (engine|cabin|cockpit|cargo) fire|(smoke|fire|fumes) (in|on|filled) (the|an|one|of|its){1,3} (<word> 's)? (cabin|cockpit|engine/s|cargo hold?|wing/s)
      - (lost|los/e/es/ing) (an|one|both|a|its) (engine/s|wing)|(loss of|lost|loses) (cabin)? pressure|depressuri*|decompression
      - (hit/ting|struck|striking|clipp/ed/ing) (a|some)? (power line/s|cable/s|wire/s)
      - (landing|nose) gear !<fails> !<fault>|spatial disorientation

  - cue: place_precedes
    match: airport|airfield|airstrip|air force? base|river
  - cue: attempted
    scope: [0, 6]
    labels: [EVENT_TYPE]
    match: (tried|trying|attempt/ed/ing|prepar/ed/ing) (to|an)
  - cue: vehicle
    match: <craft>|<aircraft_model>|flight
  - cue: operated
    scope: [1, 6]
    labels: [AIRLINE]
    match: (operated|owned|run|flown) by|belong/ed/ing/s to|<craft>|flight
  - cue: search
    scope: [8, 8]
    labels: [AIRCRAFT, AIRLINE]
    match: search/ing|rescue/rs|sent|spotted|dispatched|airlifted|replacement|cancel/ed/led|diverted
  - cue: other_vehicle
    match: train/s|derail*

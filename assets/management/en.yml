# Management changes in English, on top of ../languages/en.yml. docs/patterns.md explains the syntax.
include: [names.yml]

words:
  # Posts
  field: >-
    finance|financial|marketing|sales|operations|operating|administration|administrative|engineering|manufacturing
    |research|development|planning|technology|technical|information|investment/s|communications|strategy|legal|risk
    |accounting|commercial|creative|design|product/s|people|human resources|medical|scientific|digital|data|security
    |compliance|revenue|content|merchandising|business|credit|lending|corporate|public affairs|investor relations
  rank: senior|executive|exec|group|corporate|first|deputy|assistant|associate|vice|co|joint|non executive|managing|general
  temporary: acting|interim|temporary
  office:
    - <rank>{0,3} (president|chairman|chairwoman|chairperson|chair|treasurer|controller|comptroller|secretary)
    - (management|supervisory)? board chairman
    - <rank>? chief (<field>{1,2}|executive|<word>) officer/s
    - <rank>? (chief (executive|exec|economist|operating)|ceo|cfo|coo|cto|cio|cmo)
    - <rank>{0,2} (managing|executive|finance|financial|<field>) director|director general
    - <rank>{0,2} (general (manager|counsel|partner)|managing partner|senior partner|vp)|evp|svp
    - <rank>? (publisher|editor in chief|editor|commissioner)
  title:
    - <office> (of the (board|executive committee))?
    - <rank>{0,2} (vice president|vp) (of|for|-|,)? <field>{1,2} !(officer|director|<unit_noun>)
    - (global|<field>)? (head|chief|boss)
    - (global? head|director|manager) of <word>? <field>{1,2}
    - presidency|chairmanship
  post: <temporary>? <title>
  posts: <post> ((,|and|, and|as well as|/|&) (as|a|an|its|the)? <post>){0,3}
  determiner: (its|the|a|an|their|his|her|both|the (company|firm|bank|group|unit) 's|<any_firm> 's)? (new|next|first)?
  post_noun: post/s|position/s|title/s|role/s|job/s|office/s|duties|responsibilities
  the_post_of: >-
    (the|his|her|a)? (new|additional|added|vacant|newly created|newly established)? <post_noun> (of|as)

  # Who and where
  owner: >-
    (of|at|for) (its|the|this)? (<any_firm>|company|firm|bank|parent company?|holding company) ('s <word>{1,3})?
    (<word>{0,2} <unit_noun>)?
  age: (, <two_digits> (years old)?)
  aside: <age>? (, (!, <any>){1,18} ,|,)?
  auxiliary: (has|have|had|was|were|is|are|will|would|to|be|been|being|also|now|then|today|recently|immediately|formally|officially){0,4}
  intends: ((plans|intends|decided|agreed|expected|expects|set|due|wishes|elected|forced|asked|offered) to)?

  # What happens
  appointed: >-
    named|elected|appointed|promoted|hired|chosen|selected|picked|tapped|nominated|designated|elevated|recruited|installed
    |made|confirmed
  appoints: <appointed>|chose|name/s|elect/s|appoint/s|promote/s|hire/s|picks|taps|propose/d|nominate|(appointment|election|promotion|nomination) of
  becomes: >-
    become/s|becoming|assume/s/d|assuming|add/s|resume/s/d|(take/s|taking|took) (over|on|up|charge)|move/s/d up to
    |(join/s/ed|joining) ~5 as|serve as|act as|will be|step/s in as|return/s/ed as
  succeeds: >-
    succeed/s/ed/ing|replace/s/d|replacing|(take/s|taking|took) over ~6 (from|for)|in place of|successor to
  leaves: >-
    resign/s/ed/ing|retire/s/d|retiring|quit/s/ting|(step/s/ped/ping|stand/s/ing|stood) (down|aside)|leave/s|leaving|left
    |depart/s/ed/ing|relinquish/es/ed/ing|(give/s|giving|given|gave) up|vacate/s/d|died|exit/s/ed
    |(take/s|taking|took) early retirement|(submitted|tendered|announced|offered) (his|her) (resignation|retirement)
    |(turn/s/ed|hand/s/ed) over
  dismissed: fired|dismissed|ousted|removed|sacked|terminated|suspended|forced out|parted (company|ways) with
  departure: resignation/s|retirement|departure|death|dismissal|ouster|removal|exit
  keeps: remain/s/ed/ing|continue/s/d|continuing|retain/s/ed/ing|keep/s|stay/s/ing on?
  formerly: >-
    formerly|previously|former|ex|had been|has been|served|had served|has served|most recently|until recently|currently
    |presently|now|current|who (is|was)|(he|she) (is|was)

rules:
  - {label: POST, priority: 2, match: "<temporary>? value=<title>"}
  - label: POST
    priority: 3
    with: {value: chief executive officer}
    match: (^|!<rank> <any>) [<temporary>? (ceo|chief (executive|exec) officer?)]
  - label: POST
    priority: 3
    with: {value: chief financial officer}
    match: (^|!<rank> <any>) [<temporary>? (cfo|finance chief)]
  - {mask: true, priority: 4, match: (chairman|president) emeritus|\( reporting by ~30 \)|^ reuter/s $}

  # An announced change lies ahead, unless it is told as over.
  - label: DATE
    normalize: date
    priority: 1
    with: {direction: 1}
    match:
      - (will|would|is to|plans to|intends to|is (leaving|retiring|resigning|stepping)) ~30 [<calendar_day>]
      - (<appoints>|<succeeds>) ~30 (effective|with effect from|starting|beginning) on? [<calendar_day>]
  - {cue: effective, scope: [0, 2], labels: [DATE], match: effective|effect|as of|starting|start/s|beginning}

  # People who come
  - cue: comes
    scope: [0, 0]
    labels: [PERSON]
    match:
      - "[<any_person>] <aside> <auxiliary> <intends> (<appointed> !<any_person>|<becomes>|<succeeds> !by !as)"
      - <appoints> (!(to|as|and|by|<posts> <owner>? (,|.|succeeding)) <any>){0,6} [<honorific>? <full_name>]
      - <appoints> <determiner> <posts>? ,? [<any_person>]
      - (succeeded|replaced|assumed|filled) ~14 by ~6 [<any_person>] !<title>
      - (<leaves>) ~12 to (his son ,)? [<full_name>]
      - (<posts>|successor|replacement) (is|will be) [<any_person>]
  - cue: comes
    scope: [0, 0]
    labels: [PERSON]
    match: <appoints> ~22 (and|,) [<full_name>] <aside> (as|to)? <determiner> <post>

  # People who go
  - cue: goes
    scope: [0, 0]
    labels: [PERSON]
    match:
      - "[<any_person>] <aside> who? <auxiliary> <intends> (<leaves>|<dismissed>|be (succeeded|replaced)|(succeeded|replaced) (by|as))"
      - "[<any_person>] <aside> (said|announced|told|informed|has informed) ~5 (he|she) <auxiliary> <intends> <leaves>"
      - "[<any_person>] 's <departure>"
      - (<departure> ~4 of|<dismissed>|outgoing|retiring|predecessor ,?) <determiner> <posts>? ,? [<any_person>]
  - cue: succeeded
    scope: [0, 0]
    labels: [PERSON]
    match:
      - <succeeds> (!(by|as|him|her|<any_person> !<title>) <any>){0,8} [<any_person>] !<title>
      - (held|vacated) by <posts>? [<any_person>]
  - cue: stays
    scope: [0, 0]
    labels: [PERSON]
    match: "[<any_person>] <aside> who? <auxiliary> <keeps>"

  # Posts that change hands
  - cue: taken
    scope: [0, 0]
    labels: [POST]
    match:
      - (<appointed>|<becomes>) (as|to|to be)? <the_post_of>? <determiner> [<posts>] !<full_name>
      - <appoints> (!(as|to) <any>){0,8} <any_person> <aside> (as|to|to be|to become|to serve as)? <the_post_of>? <determiner> [<posts>]
      - (<appoints>|<becomes>) ~20 <owner> and (as|of)? <determiner> [<posts>]
      - <appoints> ~22 (and|,) of? <full_name> <aside> (as|to)? <determiner> [<posts>]
      - (is|be|as) (its|the|their) (new|next) [<posts>]
  - cue: handed_over
    scope: [0, 0]
    labels: [POST]
    match:
      - <succeeds> (!(who|<keeps>|<leaves>|<appointed>|and) <any>){0,8} as <determiner> [<posts>]
      - <succeeds> (retiring|outgoing|former|the late)? [<posts>] <any_person>
      - ^ as [<posts>] , ~3 <succeeds>
  - cue: given_up
    scope: [0, 0]
    labels: [POST]
    match:
      - (<leaves>|<dismissed>|<departure>) (!(<keeps>|<becomes>|<appointed>|but|to|and) <any>){0,7} (as|<the_post_of>) <determiner> [<posts>]
      - "[<posts>] <owner>? ,? (<any_person> <age>? ,?)? <auxiliary> <intends> (<leaves>|<dismissed>)"
      - (<dismissed>|<departure> of|outgoing|retiring) <determiner> [<posts>]
      - (<dismissed>|<departure> of) <any_person> <age>? , <determiner> [<posts>]

  # Posts that do not
  - cue: kept
    scope: [0, 0]
    labels: [POST]
    match: <keeps> (to (serve|be|act))? (as|<the_post_of>)? <determiner> [<posts>]
  - cue: held
    scope: [0, 0]
    labels: [POST]
    match:
      - <formerly> (!(<appointed>|<becomes>|<succeeds>|<leaves>|<post>) <any>){0,4} [<posts>]
      - (is|was|from) <determiner> [<posts>]
  - cue: describes
    scope: [0, 0]
    labels: [POST]
    match:
      - "[<posts>] ,? <any_person>"
      - <any_person> <age>? , <determiner> [<posts>]
  - cue: of_newcomer
    scope: [0, 0]
    labels: [POST]
    match:
      - "[<posts>] <owner>? ,? (<any_person> <age>? ,?)? <auxiliary> <intends> (<appointed>|<becomes>|succeed/s|replace/s)"
      - <appoints> <determiner> [<posts>] ,? <full_name>

  # Organisations
  - cue: announces
    scope: [0, 0]
    labels: [ORGANIZATION]
    match: "[<any_firm>] <aside> (on <weekday>|today)? <auxiliary> (said|announced|reported|<appoints>|<dismissed>)"
  - cue: owns_post
    scope: [0, 0]
    labels: [ORGANIZATION]
    match:
      - <post> (of|at|for) (its|the|the company 's|<any_firm> 's)? (<word>{0,3} (based|owned|<unit_noun> ,?))? [<any_firm>]
      - "[<any_firm>] 's? <post>"
  - cue: unit
    scope: [0, 0]
    labels: [ORGANIZATION]
    match:
      - (its|'s) [<any_firm>] <word>{0,2} <unit_noun>
      - "[<any_firm>] , (a|an|the) <word>{0,3} <unit_noun> of"
  - cue: parent
    scope: [0, 0]
    labels: [ORGANIZATION]
    match: (<unit_noun> of|owned by) [<any_firm>]

  # What a sentence is about
  - {cue: appointment, scope: [0, 12], match: <appoints>|<becomes>}
  - {cue: succession, scope: [0, 8], match: <succeeds>}
  - {cue: departure, scope: [8, 8], match: <leaves>|<dismissed>|<departure>}
  - {cue: career, scope: [0, 14], match: formerly|previously|had been|served|most recently|joined|since|career|where (he|she)}
  - {cue: repeated, scope: [2, 12], match: re (elected|appointed|election)|reelected|reappointed|renewed|extended}
  - {cue: denied, scope: [0, 14], match: denied|denies|no (plans|intention)|urge/s/d|called (on|for)|should|rumor/s|rumour/s}
  - cue: politics
    match: minister|senator|senate|parliament|cabinet|ambassador|governor|mayor|party|white house|army|court|sworn

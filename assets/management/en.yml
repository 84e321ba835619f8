# Management changes in English, on top of ../languages/en.yml. docs/patterns.md explains the syntax.
include: [names.yml]

words:
  # Posts
  field: >-
    finance|financial|marketing|sales|operations|operating|administration|administrative|engineering|manufacturing
    |research|development|planning|technology|technical|information|investment/s|communications|strategy|legal|risk
    |accounting|commercial|creative|design|product/s|people|human resources|medical|scientific|digital|data|security
    |compliance|revenue|content|merchandising|business|credit|lending|corporate|public affairs|investor relations
  rank: senior|executive|exec|group|corporate|first vice|deputy|assistant|associate|vice|joint|non executive|managing|general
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
    - (global|<field>)? (head|chief|boss)
    - (global? head|director|manager) of <name>? (<field>{1,2}|equities|trading|banking)
    - presidency|chairmanship
  post: <temporary>? co? <title> ((of|for|-)? <field>{1,2})? !(officer|exec|executive|<field>|president|chairman|director)
  posts: <post> ((, <post>){0,2} ,? (and|as well as|/|&) (as|a|an|its|the)? <post>){0,2}
  # A title before a name describes the person, so a list of new posts ends before it.
  own_posts: <post> ((, <post>){0,2} ,? (and|as well as|/|&) (as|a|an|its|the)? !(<post> <two_names>) <post>){0,2}
  new_posts: "!(<own_posts> (<two_names>|, <two_names> <age>? , (as|to))|<posts> <two_names> (as|to|<post>)) <own_posts>"
  determiner: (its|the|a|an|their|his|her|both|the (company|firm|bank|group|unit) 's|<any_firm> 's)? (new|next|first|current|present)?
  post_noun: place|post/s|position/s|title/s|role/s|job/s|office/s|duties|responsibilities
  the_post_of: >-
    (the|his|her|a)? (new|additional|added|vacant|former|old|previous|corporate|newly created|newly established)? <post_noun> (of|as)

  # Who and where
  owner: >-
    (of|at|for) (its|the|this)? ((<word>{0,2} <trade>)? <any_firm>|company|firm|bank|parent company?|holding company) ('s <word>{1,3})?
    (<word>{0,2} <unit_noun>)?
  belongs_to: >-
    (of|at|for) (its|the|the company 's|<any_firm> 's)? (<word>{0,3} (based|owned|(<unit_noun>|<trade>) ,?))?
  described: (<determiner> (founder|director|senior independent director|<posts>) ,?)?
  age: (, <two_digits> (years old)?)
  aside: .? <age>? (, (!, <any>){1,18} , (which (!, <any>){1,18} ,)?|,)? who?
  auxiliary: (has|have|had|was|were|is|are|will|would|to|be|been|being|also|now|then|since|both|today|recently|immediately|formally|officially){0,4}
  intends: ((plans|intends|decided|agreed|expected|expects|set|due|wishes|elected|forced|asked|offered) to)?

  # What happens
  appointed: >-
    named|elected|appointed|promoted|hired|chosen|selected|picked|tapped|nominated|designated|elevated|recruited|installed
    |(was|been|be) (made|confirmed)
  appoints: <appointed>|chose|naming|electing|appointing|name/s|elect/s|appoint/s|promote/s|hire/s|picks|taps|propose/d|nominate|(appointment|election|promotion|nomination) of
  becomes: >-
    become/s|became|becoming|assume/s/d|assuming|add/s|resume/s/d|(take/s|taking|took) (over|on|up|charge)|move/s/d up to
    |(join/s|joining|has joined) ~5 as|serve as|act as|(will|is to) be !(succeeded|replaced|based)|given|transition/s to|(is|are) (the|its) new|fill/s|step/s in as|return/s/ed as|rejoin/s/ed ~3 as
  succeeds: >-
    succeed/s/ed/ing|replace/s/d|replacing|(take/s|taking|took) over ~6 (from|for)|will follow|in place of|successor to
  leaves: >-
    resign/s/ed/ing|retire/s/d|retiring|quit/s/ting|(step/s/ped/ping|stand/s/ing|stood) (down|aside)|leave/s|leaving|left
    |depart/s/ed/ing|relinquish/es/ed/ing|(give/s|giving|given|gave) up|vacate/s/d|died|exit/s/ed
    |(take/s|taking|took) early retirement|(submitted|tendered|announced|offered) (his|her) (resignation|retirement)
    |(turn/s/ed|hand/s/ed) over|hand/s the (job|post|title)|is out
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
  - label: POST
    priority: 5
    match: (as|and|its|the|a|,|to|<appoints>|<becomes>|<full_name>) [co <office>]
  - label: POST
    priority: 3
    match: <rank>{0,2} (vice president|vp) (of|for|-|,)? <field>{1,2} !(officer|director|<unit_noun>|<name>)
  - {mask: true, priority: 5, match: (chairman|president) emeritus|\( reporting by ~30 \)|^ reuter/s $}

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
  - cue: person_in
    scope: [0, 0]
    labels: [PERSON]
    match:
      - "[<any_person>] <aside> <auxiliary> <intends> (<appointed> !<any_person>|<becomes>|<succeeds> !by !as)"
      - <appoints> (!(to|as|by|,|<succeeds>|<two_names>|in|following|after) <any>){0,9} ,? <honorific>? [<two_names>]
      - "[<any_person>] <aside> <auxiliary> <leaves> ~16 (to|and) <auxiliary> (<appointed>|<becomes>|join|head|run)"
      - replace/s/d ~8 with [<any_person>]
      - <appoints> <determiner> <posts>? ,? [<any_person>]
      - (succeeded|replaced|assumed|filled|taken) ~14 by ~6 [<any_person>] !<title>
      - (succeeded|replaced|assumed|filled|taken) ~8 by <described> [<two_names>]
      - (<leaves> ~10 <post> title?|goes|go|pass/es) to <described> [<two_names>]
      - "[<any_person>] and <any_person> <auxiliary> each? <auxiliary> <appointed>"
      - "[<any_person>] <aside> <auxiliary> <leaves> as <posts> <owner>? (to|and) <auxiliary> (<appointed>|<becomes>)"
      - <appoints> ~30 (and|,) <described> [<two_names>] (, (formerly|previously) <posts> ,)? (as|to|its)? <new_posts>
      - <leaves> ~12 to (his son ,)? [<two_names>]
      - (<posts>|successor|replacement) (is|will be) <described> [<any_person>]
      - <post> <owner>? ,? and of? [<two_names>] <age>? ,? (as|to)? <post>
      - <post> , [<two_names>] <age>? ,? (as|to) <post>

  # People who go
  - cue: person_out
    scope: [0, 0]
    labels: [PERSON]
    match:
      - "[<any_person>] <aside> <auxiliary> <intends> (<leaves>|<dismissed> !(<posts>|<any_person>|its)|be (succeeded|replaced)|(succeeded|replaced) (by|as))"
      - "[<any_person>] <aside> (said|announced|told|informed|has informed) ~5 (he|she) <auxiliary> <intends> <leaves>"
      - "[<any_person>] 's (<departure>|successor|replacement|(former|old|previous)? <post_noun> (of|as))"
      - <leaves> as <posts> (~12 as <posts>)? ,? and? [<two_names>] as <post>
      - "[<any_person>] , and <described> <any_person> , <auxiliary> both? <leaves>"
      - (former|current|present) (president|chairman) [<any_person>] <aside> <auxiliary> (<appointed>|<becomes>) vice? chairman
      - "[<any_person>] and <posts>? <any_person> <auxiliary> <leaves>"
      - (<departure> ~4 of|<dismissed>|(employment|contract|agreement) (of|with)|outgoing|retiring|predecessor ,?) <determiner> (founder|<posts>)? ,? [<any_person>]
  - cue: succeeded
    scope: [0, 0]
    labels: [PERSON]
    match: &succeeded
      - <succeeds> (!(by|as|him|her|in|on|,|<any_person> !<title>) <any>){0,8} [<any_person>] !<title>
      - <succeeds> (his|her) <word> , [<any_person>]
      - <succeeds> <any_person> as <posts> and [<any_person>] as
      - "[<any_person>] , whom (he|she) <succeeds>"
      - (held|vacated) by <posts>? [<any_person>]
  - cue: quoted
    scope: [0, 0]
    labels: [PERSON]
    match:
      - "[<any_person>] <aside> (said|told|wrote|tweeted|added|declined) !(he|she)"
      - (, ("|”) said|report/s/ing to|headed by|led by) <any_firm>? <posts>? [<any_person>]
  - cue: stays
    scope: [0, 0]
    labels: [PERSON]
    match: "[<any_person>] <aside> <auxiliary> <keeps>"

  # Posts that change hands
  - cue: taken
    scope: [0, 0]
    labels: [POST]
    match: &taken
      - (<appointed>|!(serve as) <becomes>|(will|would) serve as) (as|to|to be)? <the_post_of>? <determiner> [<new_posts>]
      - (<appoints>|<becomes>) ~6 as <firm_words> [<new_posts>]
      - (proposed|nominated) as [<new_posts>]
      - <appoints> ~30 (and|,) <two_names> (, (formerly|previously) <posts> ,|its) [<new_posts>]
      - <appoints> <two_names> , (formerly|previously|currently|now) <posts> , [<new_posts>]
      - (promoted|moved|elevated) from <posts> to [<posts>]
      - <appoints> (!(as|to|by|<any_person> <post>) <any>){0,8} <any_person> (<aside> (as|to|to be|to become|to serve as)|<age> ,|!,) <the_post_of>? <determiner> [<new_posts>]
      - (<appoints>|<becomes>) ~20 <owner> and (as|of)? <determiner> [<posts>]
      - (and|,) of? <two_names> (<age>? ,? (as|to)|!,) <determiner> [<new_posts>]
      - <appoints> ~25 , as <determiner> [<posts>]
      - (<appointed>|<becomes>) <posts> <owner> and <determiner> [<new_posts>]
      - (left|leaves|leaving|resign/ed/ing) ~16 to (become|be|join ~6 as) [<posts>]
      - (is|be|as) (its|the|their) (new|next) [<posts>]
  - cue: handed_over
    scope: [0, 0]
    labels: [POST]
    match: &handed_over
      - <succeeds> (!(who|<keeps>|<leaves>|<appointed>|and) <any>){0,8} as <determiner> [<posts>]
      - <succeeds> (retiring|outgoing|former|the late)? [<posts>] <any_person>
      - ^ as [<posts>] ,? ~3 <succeeds>
      - <succeeds> <any_person> as <posts> and <any_person> as [<posts>]
      - <any_person> 's (former|old|previous)? <post_noun> (of|as) [<posts>]
  - cue: given_up
    scope: [0, 0]
    labels: [POST]
    match: &given_up
      - (<leaves>|<dismissed>|<departure>) (!(<keeps>|<becomes>|<appointed>|but|to|and|as|<the_post_of>) <any>){0,7} (as|<the_post_of>) <determiner> [<posts>]
      - "[<posts>] <owner>? ,? (<any_person> <age>? ,?)? (said (he|she))? <auxiliary> <intends> (<leaves>|<dismissed>)"
      - "[<posts>] <any_person> and <posts> <any_person> <auxiliary> <leaves>"
      - <leaves> as <posts> (~12 as <posts>)? ,? and? <two_names> as [<posts>]
      - (<leaves>|<dismissed>|<departure>) as <firm_words> [<posts>]
      - (relinquish/es/ed|(give/s|giving|gave) up) the [<posts>]
      - <leaves> ~6 as <posts> <owner> and (as|from)? <determiner> [<new_posts>]
      - <any_person> <age>? , <determiner> [<posts>] <owner>? , (which|who) ~16 , <auxiliary> <intends> <leaves>
      - (<dismissed>|<departure> of|(contract|agreement) with|outgoing|retiring) <determiner> [<posts>]
      - (<dismissed>|<departure> of|employment of) <any_person> <age>? , <determiner> [<posts>]

  # A cue that bears a slot's name speaks for that slot.
  - {cue: person_out, scope: [0, 0], labels: [PERSON], match: *succeeded}
  - {cue: post, scope: [0, 0], labels: [POST], match: *taken}
  - {cue: post, scope: [0, 0], labels: [POST], match: *handed_over}
  - {cue: post, scope: [0, 0], labels: [POST], match: *given_up}

  # Posts that do not change hands
  - cue: kept
    scope: [0, 0]
    labels: [POST]
    match:
      - <keeps> (to (serve|be|act|hold))? in? (as|<the_post_of>)? <determiner> [<posts> (<owner> and <posts>)?]
      - (his|her) <post_noun> (as|of) [<posts>] of the parent
  - cue: held
    scope: [0, 0]
    labels: [POST]
    match:
      - <formerly> (!(<appointed>|<becomes>|<succeeds>|<leaves>|<post>) <any>){0,4} [<posts>]
      - (is|was|from|joined ~6 as) also? <determiner> company? [<posts>]
      - "[<posts>] <owner>? (since|from <year_digits>|until <year_digits>)"
  - cue: describes
    scope: [0, 0]
    labels: [POST]
    match:
      - "[<posts>] ,? <any_person>"
      - <any_person> <age>? , (who is also?)? <determiner> <any_firm>? [<posts>]
  - cue: of_newcomer
    scope: [0, 0]
    labels: [POST]
    match:
      - "[<posts>] <owner>? (,? <any_person> <age>? ,?|,) <auxiliary> <intends> !(taking|becoming|assuming|joining) (<appointed>|<becomes>|succeed/s|replace/s)"
      - <appoints> <determiner> [<posts>] ,? <two_names>
      - <appoints> <any_person> <age>? , <determiner> [<posts>]

  # Whose post it is, where a company and its unit are both named
  - cue: of_the_parent
    scope: [0, 0]
    labels: [POST]
    match: "[<posts>] of the (company|parent|holding company|corporation) !'s"
  - cue: of_a_unit
    scope: [0, 0]
    labels: [POST]
    match: "[<posts>] of (its|the company 's|the new? <unit_noun>)"

  # Organisations
  - cue: announces
    scope: [0, 0]
    labels: [ORGANIZATION]
    match: "[<any_firm>] <aside> (on <weekday>|today)? (has|have|will)? also? (said|announced|reported|<appoints>|<dismissed>)"
  - cue: organization
    scope: [0, 0]
    labels: [ORGANIZATION]
    match:
      - (<appointed>|<becomes>|as|<appoints> <two_names>) <posts> of (its|the company 's) [<word>{1,5}] <unit_noun>
      - <leaves> ~6 as <posts> of (its|the company 's) (<unit_noun> ,)? [<any_firm>]
      - said its [<any_firm>] <word>{0,2} <unit_noun>
      - (<leaves>|<dismissed>|<appoints>) ~6 as [<firm_words>] <post>
      - its <word>{0,3} (bank|<unit_noun>) , [<any_firm>]
      - "'s [<any_firm>] <word>{0,2} <unit_noun> (said|<appoints>)"
      - <appoints> <two_names> <posts> <belongs_to> [<any_firm>]
      - (<appointed>|<becomes>|as|<the_post_of>) <determiner> <posts> <belongs_to> [<any_firm>]
      - <post> <belongs_to> [<any_firm>] (<word>{0,2} <unit_noun>)? ,? <auxiliary> <intends> <leaves>
  - cue: elsewhere
    scope: [0, 0]
    labels: [ORGANIZATION]
    match:
      - (<formerly>|is|was|<any_person> <age>? ,) also? <determiner> <posts> (<belongs_to>|with|in) [<any_firm>] !(,? <auxiliary> <intends> <leaves>)
      - (<appoints>|former|ex) [<any_firm>] (executive|exec|veteran|official|banker|<posts>) <two_names>
      - (join/s/ed|joining|comes|came) ~4 from [<any_firm>]
  - {cue: employer, scope: [0, 0], labels: [ORGANIZATION], match: "[<any_firm>] 's? <post>"}
  - cue: adjective
    scope: [0, 0]
    labels: [ORGANIZATION]
    match: "the [<name>] (!(<name>|<office>) <word>){0,2} (<trade>|based)"
  - {cue: employer, scope: [0, 0], labels: [ORGANIZATION], match: "<trade> [<any_firm>]"}
  - cue: unit
    scope: [0, 0]
    labels: [ORGANIZATION]
    match:
      - (its|'s|the) [<any_firm>] <word>{0,2} <unit_noun>
      - "[<any_firm>] , (a|an|the) <word>{0,3} <unit_noun> of"
  - cue: parent
    scope: [0, 0]
    labels: [ORGANIZATION]
    match:
      - (<unit_noun> of|owned by) [<any_firm>]
      - "[<any_firm>] ('s|said its) <any_firm> <word>{0,2} <unit_noun>"
      - "[<any_firm>] said its <word>{0,3} (bank|<unit_noun>) , <any_firm>"

  # What a sentence is about
  - {cue: appointment, scope: [0, 12], match: <appoints>|<becomes>}
  - {cue: succession, scope: [0, 8], match: <succeeds>}
  - {cue: departure, scope: [8, 8], match: <leaves>|<dismissed>|<departure>}
  - {cue: career, scope: [0, 14], match: formerly|previously|had been|served|most recently|joined|since|career|where (he|she)}
  - {cue: dated, scope: [8, 8], match: in <year_digits>}
  - {cue: repeated, scope: [2, 12], match: re (elected|appointed|election)|reelected|reappointed|renewed|extended}
  - {cue: denied, scope: [0, 14], match: denied|denies|no (plans|intention)|urge/s/d|called (on|for)|should|rumor/s|rumour/s}
  - cue: politics
    match: minister|senator|senate|parliament|cabinet|ambassador|governor|mayor|party|army|court|sworn

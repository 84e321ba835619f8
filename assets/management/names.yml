# The shapes of people's and organisations' names.
include: [given-names.yml]

words:
  abbreviation: bros|cos|messrs|rev|chas|geo|wm|jas|thos
  letter: b|c|d|e|f|g|h|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z
  initial: (<letter>|a|i|chas|geo|wm|jas|thos) .
  particle: van der|van den|de la|van|von|de|del|della|di|da|du|la|le|bin|ben|el|o '|o ’|d'|st .
  generation: (,? (jr|sr)|ii|iii|iv)
  honorific: (mr|mrs|ms|dr|prof|gen|adm) .?|miss|sir|dame|lord
  # Surnames that other patterns hold as ordinary words, which keeps them out of <name>.
  wordy_surname: >-
    west|north|day|lake|post|bay|power|house|weeks|miles|lord
    |days|hurricane|pope|noon|early|close|lies|mount|valley|rose|storey|hand|march|winter|mayor|may
  surname: <particle>? (<name>|<given_name>)
  nickname: ("|“|\() (<name>|<given_name>) ("|”|\))
  full_name:
    - <initial>? <given_name>{1,2} <nickname>? <initial>{0,2} (<surname>{1,3}|!(may|march) <wordy_surname>) <generation>?
    - <name>? <initial>{1,3} <surname>{1,2} <generation>?
    - miles <surname> <generation>?
  two_names: <full_name>|<name> <surname>{1,2} <generation>?
  any_person: <honorific>? (<full_name>|<surname>{1,3} <generation>?) !<surname>

  legal_form: >-
    inc|incorporated|corp|corporation|co|cos|ltd|limited|plc|llc|llp|lp|l . p|ag|sa|s . a|nv|n . v|bv|spa|ab
    |a / s|asa|oy|oyj|se|gmbh|kgaa|pty|bhd|n . a|fsb
  body: >-
    bank|bancorp|bancorporation|bancshares|bankshares|group|holding/s|industries|association|exchange|trust|fund/s
    |partners|airlines|airways|university|college|institute|foundation|society|federation|council|authority|club|fc
    |museum|savings|systems|technologies|laboratories|enterprises|international|companies|stores|motors|securities
  # The same for the words of companies' names.
  firm_word: >-
    <body>|<compass>|<wordy_surname>|general|first|united|pacific|global|new york|los angeles|new|america|canada
    |financial|finance|capital|electric|technology|information|marketing|management|investment/s|development|research
    |engineering|manufacturing|communications|products|product|resources|business|medical|scientific|digital
    |data|security|commercial|news|times|daily|herald|tribune|radio|valley|gulf|ocean|coast|island
    |city|state/s|county|community|port|mount|cape|design|corporate|public|us|uk|credit|investor|human|people|technical
    |creative|sea|century|standard|universal|time|resort|record|costa|london|earth|brand|sales|planning|risk|legal
    |service|department|homes|twitter|facebook|reuters|cnn|survey|agency|chronicle|shelter|water|electricity|channel|town
    |trading|banking|equities|giant|mid|mass|ore|van|del|mexico|jersey|puerto rico|new zealand|spring|village|peninsula
  firm_part: <name>|<given_name>|<firm_word>|<initial>|<two_digits> <letter>|<letter> & <letter>|at & t
  firm_words: <firm_part> ((and|&|de|\( <name> \))? <firm_part>){0,5}
  institution: >-
    <firm_part>{0,3} (bank|association|university|institute|federation|society|council|college|museum) of
    <firm_part>{1,3}
  company:
    - <firm_words> 's? ((and|&) (co|company|sons)|,? <legal_form>) (.? <legal_form>)? (of (america|canada))?
    - <institution> <legal_form>?
  ticker: \< ~5 >|\( ~5 \)
  any_firm: (\< ~10 >|<company> .?|<firm_words>) <ticker>?
  trade: >-
    *maker|chipmaker|carmaker|automaker|drugmaker|provider|operator|producer|retailer|insurer|lender|builder|miner|trader|supplier|manufacturer|developer
    |company|firm|giant|chain|startup|carrier|broker|investment bank
  unit_noun: unit|subsidiary|division|arm|affiliate|operation/s|business|chain|group|brand

rules:
  - label: ORGANIZATION
    kind: bracketed
    priority: 6
    match: \< [!(<word> (. <word>)? >) <any> ~10] >
  - mask: true
    priority: 6
    match: \< <word> <two_digits>? (. <word>)? >
  - label: ORGANIZATION
    kind: company
    priority: 4
    match:
      - <company>
      - ^ !the [(!(said|'s|,|\(|<trade>|<title>) <any>){1,5} <legal_form>] .? <ticker>? said
      - its [<name> (!(,|and|of|<unit_noun>) <word>){1,3} <legal_form>] .? <unit_noun>
  - label: PERSON
    kind: full_name
    priority: 1
    match: <full_name> !<surname> !<body>
  - label: PERSON
    kind: titled
    priority: 1
    match: <honorific> [<surname>{1,2}] !<surname>
  - label: ORGANIZATION
    kind: unit
    priority: 2
    match: (its|'s) [<firm_part>{1,4}] <word>{0,2} (unit|subsidiary|division|affiliate)
  - label: ORGANIZATION
    kind: unnamed_unit
    priority: 1
    match: <title> of (its|the company 's) [(!(<name>|largest|main|principal|new|wholly) <word>){1,3} (unit|subsidiary|division|group)]
  - label: ORGANIZATION
    kind: body
    match: <firm_part>{0,3} <name> ((and|&)? <firm_part>){0,3} <body>
  - label: PERSON
    slot: [person_in, person_out, organization]
    kind: bare_name
    match: <surname>{1,4} <generation>?
  - label: ORGANIZATION
    kind: firm_words
    match: <firm_word>{0,2} <name> <firm_part>{0,3}

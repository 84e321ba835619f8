# The shapes of people's and organisations' names.
include: [given-names.yml]

words:
  abbreviation: bros|cos|messrs|rev
  initial: (a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z) .
  particle: van der|van den|de la|van|von|de|del|della|di|da|du|la|le|bin|ben|el|o '|o ’|d'|st .
  generation: (,? (jr|sr)|ii|iii|iv)
  honorific: (mr|mrs|ms|dr|prof|gen|adm) .?|miss|sir|dame|lord
  # Surnames that other patterns hold as ordinary words, which keeps them out of <name>.
  wordy_surname: west|north|day|lake|post|bay|sharp|street|church|english|french|power|powers|banks|wells|steel|field|house
  surname: <particle>? (<name>|<given_name>)
  nickname: ("|“|\() (<name>|<given_name>) ("|”|\))
  full_name:
    - <initial>? <given_name>{1,2} <nickname>? <initial>{0,2} (<surname>{1,3}|<wordy_surname>) <generation>?
    - (<name>|bill|will)? <initial>{1,3} <surname>{1,2} <generation>?
    - (bill|will) <surname> <generation>?
  any_person: <honorific>? (<full_name>|<surname>{1,3} <generation>?)

  legal_form: >-
    inc|incorporated|corp|corporation|co|cos|ltd|limited|plc|llc|llp|lp|l . p|ag|sa|s . a|nv|n . v|bv|spa|ab
    |a / s|asa|oy|oyj|se|gmbh|kgaa|pty|bhd|n . a|fsb
  body: >-
    bank|bancorp|bancorporation|bancshares|bankshares|group|holding/s|industries|association|exchange|trust|fund/s
    |partners|airlines|airways|university|college|institute|foundation|society|federation|council|authority|club|fc
    |museum|savings|systems|technologies|laboratories|enterprises|international|companies|stores|motors|securities
  # The same for the words of companies' names.
  firm_word: >-
    <body>|<compass>|<wordy_surname>|general|first|united|national|american|pacific|global|federal|new york|los angeles
    |financial|finance|capital|electric|technology|information|marketing|management|investment/s|development|research
    |engineering|manufacturing|communications|products|product|resources|services|business|medical|scientific|digital
    |data|security|commercial|consumer|retail|media|news|times|daily|herald|tribune|radio|valley|gulf|ocean|coast|island
    |city|state/s|county|community|port|mount|cape|loan|design|software|energy|worldwide|corporate|public|home|us|uk
  firm_part: <name>|<given_name>|<firm_word>|<initial>
  firm_words: <firm_part> ((and|&|'s|de|\( <name> \))? <firm_part>){0,5}
  institution: >-
    <firm_part>{0,3} (bank|association|university|institute|federation|society|council|college|museum|board) of
    <firm_part>{1,3}
  company:
    - <firm_words> ((and|&) (co|company|sons)|,? <legal_form>) (.? <legal_form>)? (of (america|canada))?
    - <institution> <legal_form>?
  ticker: \< ~5 >|\( ~5 \)
  any_firm: (\< ~10 >|<company> .?|<firm_words>) <ticker>?
  unit_noun: unit|subsidiary|division|arm|affiliate|operation/s|business|chain|group|brand

rules:
  - label: ORGANIZATION
    kind: bracketed
    priority: 3
    match: \< [!(<word> (. <word>)? >) <any> ~10] >
  - mask: true
    priority: 2
    match: \< <word> (. <word>)? >
  - label: ORGANIZATION
    kind: company
    priority: 2
    match:
      - <company>
      - ^ [(!(said|<title>|,|of|\() <any>){1,6} <legal_form>] .? <ticker>? (said|has|announced|named)
  - label: PERSON
    kind: full_name
    priority: 1
    match: <full_name> !<firm_part> !<legal_form>
  - label: PERSON
    kind: titled
    priority: 1
    match: <honorific> [<surname>{1,2}] !<surname>
  - label: ORGANIZATION
    kind: body
    match: <firm_part>{0,3} <name> <firm_part>{0,2} <body>
  - label: PERSON
    slot: [person_in, person_out, organization]
    kind: bare_name
    match: <surname>{1,4} <generation>?
  - label: ORGANIZATION
    kind: firm_words
    match: <firm_word>{0,2} <name>{1,3} <firm_word>{0,2}

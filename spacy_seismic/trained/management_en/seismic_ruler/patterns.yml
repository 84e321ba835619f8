# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_said: said|announced
  like_named: named|elected|appointed
  like_resigned: resigned
  like_succeeds: succeeds|replaces
  like_succeed: succeed|replace
  like_effective: effective|effect
  like_retired: retired|left|retiring|leaving
  like_director: director|member
  like_promoted: promoted
  like_succeeding: succeeding|replacing
  like_held: held|resignation|continues
  like_subsidiary: subsidiary
  like_replaced: replaced
  like_takes: takes
  like_chosen: chosen|hired
  like_meeting: meeting|retirement
  like_stepped: stepped|step
  like_succeeded: succeeded
  like_additional: additional
  like_assumed: assumed
  like_died: died
  like_expects: expects|earnings|investor|month
  like_place: place
  like_stepping: stepping|moved
  like_appointment: appointment
  like_assume: assume
  like_duties: duties|oil|positions
  like_position: position
  like_serve: serve
rules:
- label: ORGANIZATION
  slot: organization
  kind: phrase
  match: orbit inc
  with:
    precision: 0.6
- label: ORGANIZATION
  slot: organization
  kind: phrase
  match: agrico brasil | albion television | aldgate insurance plc | altamont resources inc | amberly
    stores inc | american gauge co | american heritage funds inc | american relief fund | apex fastener
    co | arden racing | argyle medical inc | ashcroft laboratories inc | atlas freight corp | atlas gear
    corp | aurora assicurazioni spa | autowerk | avondale textile corp | bayard trust co | beacon federal
    savings bank | bioquest laboratories inc | blair and tuttle | blue kettle soups | borough public library
    | brantley corp | brightgas | brighton toys inc | brightwave inc | bristol controls inc | caldwell
    motor co | calloway port authority | capitol federal mortgage corp | captain jack 's inc | carlyle
    homes corp | cascade instrument corp | chandler aviation inc | coastal federal savings bank | comtran
    inc | continental alloys inc | copley homes inc | corliss bancorp | cortex semiconductor corp | country
    oven | crane hill furniture inc | crown river | crown river corp | daily ledger | dakota western bancorp
    | datavane corp | defense electronics | dover petroleum corp | dunmore | dunmore international inc
    | dynaplex corp | eastham united | eastvale national bank | elkhorn mining co | ellery grant and co
    | envirodyne labs inc | fairlane products inc | fairway golf co | ferrovia sa | finch media corp |
    first calder corp | foxboro retail group inc | gamesmith | garnet energy corp | garrison electric
    co | glencoe imports | golden plains milling co | granby mines ltd | great basin power co | gridiron
    league | halvern industries inc | hamlyn stores plc | hanseong corp | harbor futures exchange | harbor
    transit museum | harlow 's | hartwell inc | helix instruments inc | helvag | hexagon retail inc |
    holt and webb inc | hopper | hudson optical corp | imperial carpet mills inc | industrial coatings
    division | intercoast freight inc | ironwood corp | jolly works | kalahari resources | kanto display
    corp | kessler china | kestrel aerospace corp | kestrel missiles | keswick oil and gas ltd | keystone
    bank and trust co | kimball freight lines inc | kingsley marine products inc | kowloon wharves ltd
    | lakehead brewing co | lakeshore symphony | langdale holdings plc | laurentide paper inc | lindell
    airlines | lockhart manufacturing co | lombard mutual | lumex data corp | lyndon savings bank | marlowe
    publishing co | marusei and co ltd | medway corp | mercator tours ltd | meridex inc | merit bancshares
    inc | metro cinemas corp | metrobanc | midland grain cooperative | minera altiplano sa | monarch life
    corp | nakashiro electric co ltd | national beverage cans inc | newgate bancorp inc | nordic paper
    oyj | nordvik ab | norland bank plc | northern states leasing corp | northfield university | northgate
    ballet | novacell inc | oakhurst chemical co | oakline pharmaceuticals inc | omniflex | omniflex inc
    | opticon inc | orion diagnostics inc | orrin steel co | ostsee vaerft a \/ s | pacer software inc
    | palmetto savings association | paragon realty trust | pelham savings and loan association | penrose
    corp | pinnacle grocers inc | pioneer valve co | pomelo computer | prairie bankers association | prairie
    terminals ltd | quillan inc | radnor securities corp | real costa | redgum mining ltd | rheintal bank
    ag | riverpak inc | riverside cement co | riverside parks conservancy | rockland specialty metals
    inc | royce tool corp | san remo bancorp | sandpiper oil plc | seaboard mutual life insurance co |
    searchlight | selby drug stores inc | sierra micro devices inc | skylark airways | snapcart | solana
    hotels | sovalec sa | specialty retailing group | spectral imaging corp | stanwick cos inc | strathmore
    asset management ltd | streamly inc | suncrest airlines inc | talmadge corp | tasman brewing ltd |
    tektra corp | telemetrix inc | telmar mobile | the loft collective | thorne business machines | thorne
    canada ltd | thread co | transplains railway co | tri county telephone co | triad energy corp | united
    keystone bancshares inc | valemont pharmaceuticals | valley seed co | valu barn inc | vantage cable
    systems inc | vantor corp | verdant corp | verhoef lijnen nv | veritek systems inc | vista play |
    warwick pump co | wavelength | westbrook industries inc | westfall bank \& co | wexford paper co |
    winslow insurance group inc | world rowing union | yonder | zentron corp
  with:
    precision: 0.4
- label: ORGANIZATION
  slot: organization
  kind: phrase
  match: calder capital | pomelo
  with:
    precision: 0.2
- label: PERSON
  slot: person_in
  kind: phrase
  match: ada fenwick | alan b . crowe | alan frost | alice m . dorn | alicia brandon | allan pruett |
    anders holm | andre wallace | andrew lockhart | ann pickering | anne whitlock | anthony russo | arjun
    mehta | arthur bell | barry knox | beatriz romero | behrens | bell | berkman | bernard kopp | bo sjogren
    | boyd langston | burnett | byron kessel | c . wendell hayes | carl rasmussen | carlos ibarra | carlos
    mena | catherine boyle | christine abbott | clark dunning | colin ashby | conrad weller | conti |
    craig holt | curtis vandam | cyrus holt | daniel okun | david cheung | david k . lund | dean albers
    | dennis calloway | diane kessler | donald wojcik | dunn | dwight mercer | dyck | eddy | edward l
    . banning | ellen cho | ellis ward | emil hruska | erik dahl | eugene kramer | faber | fiona reid
    | fishman | foster lyman | frank novak | frederick abel | gabriel stern | gail norris | garrity |
    gary prowse | gene albright | gerald ashe | gilles marchand | giorgio bellandi | gordon sinclair |
    grace kim | graham stott | greg sandoval | gregory nash | grover pell | h . clay burnett | haas |
    harlan | harold voss | hartley | helen ruiz | helen sandvik | hideo kurata | howard finch | ian macallister
    | ibarra | ingrid olsen | ingrid solberg | ira kovacs | iris novak | ivan marlow | james d . hartley
    | jean marc delorme | jeffrey kahn | jill harmon | joan prescott | joanne pike | john t . reilly |
    jon petrakis | jorge luis paredes | josh teller | joyce tanaka | judith amsel | julian reyes | kaisa
    aho | keith dolan | kenji ito | kevin o \' rourke | klaus dieter behrens | kramer | lamar pugh | larry
    d . watts | laura hayes | lawrence e . pohl | lazar brod | leland young | lena voight | leonard weiss
    | lester mayhew | lewis thorne | linda s . chao | lorne dyck | louis amato | lowell bascom | luis
    ortega | marcel dube | marco bellini | maria keane | mario conti | marion cates | mark delaney | marta
    iglesias | marvin selby | mary ellen frost | masao ueki | matteo rossi | mei lin tan | melvin straub
    | menon | mercer | miles corwin | milo carlyle | morgan ives | myra feld | naomi feldman | nathan
    gold | ned alcott | neil faber | nell avery | nicholas pappas | niels kragh | nigel frayne | nina
    webb | olivier marchal | omar siddiqui | ortega | orville jansen | owen lasker | owen pruitt | paolo
    ferrante | park jae won | patricia dorrance | patrick dunn | patrick h . doyle | peter lerner | peter
    salerno | philip brandeis | pierre gauthier | pieter botha | priya raman | r . thomas eddy jr | ralph
    sizemore | rasmussen | raul silva | ravi menon | ray chandler | raymond ott | richard a . stroud |
    richard szabo | rick salazar | roberta klein | roger tull | ronald beal | ronald p . weeks | ross
    kincaid | rossi | roy | roy e . dutton | ruben soto | russell ide | ruth allard | ruth amory | samuel
    ortiz | samuel roth | saul minkoff | scott ferrell | scott wheeler | sheila grant | siddiqui | silas
    dorr | simon lathbury | sofia lindqvist | sol brenner | stanley urban | stephen j . oakes | stephen
    ludlow | stephen murray | stern | susan park | tanaka | ted carver | teller | teresa nguyen | theresa
    malloy | thomas quill | thomas r . keel | timothy garrick | timothy shea | tobias kerr | tom ashworth
    | tom garrity | tom rourke | tomas urrutia | vincent carbone | wade collier | walter j . sims | warren
    pell | weeks | wei zhang | wes harlan | wilbur haas | wilma berg | yuji sakai | yvon roy
  with:
    precision: 0.4
- label: PERSON
  slot: person_in
  kind: phrase
  match: roth
  with:
    precision: 0.2
- label: PERSON
  slot: person_out
  kind: phrase
  match: abel warwick | alan wu | albert stroh | alberto sanz | aldo ferri | allen roper | alvin rudd
    | amory coolidge | amy roth | anders quill | anton reiter | arjun mehta | arnold weintraub | arthur
    lowe | averill | barry knox | bell | bill hargreaves | bill sawchuk | billy ray tate | blount | brian
    castle | brian tolley | bruce hanley | calvin ross | carl rasmussen | carol tibbs | charles denholm
    | charles noonan | chester boone | clifford ames | clive barker | cody marsh | dale hutchins | dale
    morrow | daniel okun | dean whitaker | deborah lord | denis aubert | dennis roark | derek moss | dieter
    falk | don whitley | douglas blount | douglas fenn | doyle sumner | duncan reese | dunning | edna
    friesen | edwin lacey | edwin p . marsh | eiji kondo | emil hruska | emile roche | emilio romero |
    eric nyberg | erik dahl | erik holm | everett winslow iii | felix braun | fiona strachan | francis
    x . moran | franco rizzi | frank iacono | frank toller | frost | gail hutton | gemma whitaker | george
    enright | george lindell | gerald nunn | glenn harker | gordon leach | graham hewitt | grant kimball
    | gus lindahl | hal brenner | harlan moss | harold voss | harvey stone | henri de brissac | henrik
    lund | hiroshi endo | homer tull | howard teague | hubert cone | hugh dempsey | ignacio ferran | irving
    hartwell | irving sachs | ivan petrov | j . warren pike | jack culpepper | james whitt | jasper wynn
    | joan mercer | joan tarr | jochen brandt | joel rabin | john stroud | joseph quillan | josh teller
    | joy adler | jules roth | julian beck | keith mulvaney | kenneth orr | kurt wendt | lars ekdahl |
    lathbury | laura beck | lee dong su | leo brighton | leon gruber | lester mayhew | lindahl | lionel
    fisk | luis arroyo | lyle benson | marcel dube | marcus dell | margaret sloan | martha ives | martin
    sayce | marvin selby | mary ellen frost | masao ueki | max hudson | merle oberg | michael sorrell
    | milton graff | minkoff | morgan tighe | morris feld | murray | nancy burr | ned haskell | neil ostrow
    | norman gage | norris beck | orson tate | otto rehm | otto von halle | parley cannon | paul ives
    | paula renwick | pedro valadao | peter harcourt | peter lindqvist | pruett | raj malhotra | ralph
    sizemore | raul quiroga | ray chandler | ray tolbert | ricardo alves | robert haas | robert m . penrose
    | roger blair | roger tull | rohan sethi | ross mckellar | rudy marsh | shane doherty | shozo abe
    | sidney platt | simon thorpe | sipho dlamini | sizemore | stanley urban | stefan kohl | steven baird
    | stuart gellman | sy feldman | terrence boyd | tess harmon | theodore blaine | thomas newgate sr
    | tom buckley | tom garrity | tracy | travis cole | urs keller | vera koch | vernon pace | walt osgood
    | walter ames | walter brandt | walter finney | warren toomey | wayne tibbs | wes harlan | willem
    van dijk | william f . lockhart | winthrop ames | y . k . leung
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: phrase
  match: voss
  with:
    precision: 0.2
- label: POST
  slot: post
  kind: term
  match: chief executive officer | executive director
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: term
  match: chief financial officer | chief marketing officer | chief operating officer | interim ceo | non
    executive chairman | president | vice chairman
  with:
    precision: 0.6
- label: POST
  slot: post
  kind: term
  match: ceo | chairman | chairman of the board | controller | executive vice president | finance director
    | general manager | managing director | treasurer
  with:
    precision: 0.4
- label: POST
  slot: post
  kind: term
  match: chief executive | senior vice president
  with:
    precision: 0.2
- label: POST
  slot: post
  kind: phrase
  match: acting director general | acting president | chairwoman | chief creative officer | chief design
    officer | chief economist | chief information officer | chief technology officer | co chairman | co
    chief executive | commissioner | deputy chairman | director general | executive editor | group chief
    executive | head of engineering | head of european equities | interim cfo | interim chief executive
    | interim president | management board chairman | secretary | vice president finance | vice president
    of engineering | vice president of manufacturing | vice president of sales
  with:
    precision: 0.4
- label: POST
  slot: post
  kind: phrase
  match: cfo | executive chairman | finance chief
  with:
    precision: 0.2
- label: DATE
  slot: date
  kind: full
  match: <like_effective> [<DATE>]
  with:
    precision: 0.9
- label: DATE
  slot: date
  kind: full
  match: <like_meeting> on [<DATE>] .
  with:
    precision: 0.8
- label: DATE
  slot: date
  kind: full
  match: <like_retired> on [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] , the'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] and be <like_succeeded>'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: retire [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: <POST> on [<DATE>]
  with:
    precision: 0.6
- label: DATE
  slot: date
  kind: full
  match: <PERSON> on [<DATE>] .
  with:
    precision: 0.6
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] .
  with:
    precision: 0.57
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>]
  with:
    precision: 0.49
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.29
- label: DATE
  slot: date
  kind: soft
  match: <like_effective> ~4 [<DATE>]
  with:
    precision: 0.91
- label: DATE
  slot: date
  kind: soft
  match: <like_succeed> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_succeeded>'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: soft
  match: <like_retired> ~4 [<DATE>]
  with:
    precision: 0.44
- label: DATE
  slot: date
  kind: soft
  match: <like_meeting> ~4 [<DATE>]
  with:
    precision: 0.44
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_said>'
  with:
    precision: 0.4
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_said> <POST>'
  with:
    precision: 0.94
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] \> <like_said>'
  with:
    precision: 0.9
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_said>'
  with:
    precision: 0.86
- label: ORGANIZATION
  slot: organization
  kind: full
  match: of its [<ORGANIZATION>]
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <like_resigned> as <POST> of [<PERSON>]
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<PERSON>] ,
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: ', [<ORGANIZATION>]'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] has <like_named>'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] \>'
  with:
    precision: 0.73
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '''s [<ORGANIZATION>] <like_named>'
  with:
    precision: 0.67
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '- - [<ORGANIZATION>]'
  with:
    precision: 0.67
- label: ORGANIZATION
  slot: organization
  kind: full
  match: ^ [<ORGANIZATION>]
  with:
    precision: 0.65
- label: ORGANIZATION
  slot: organization
  kind: full
  match: the [<ORGANIZATION>]
  with:
    precision: 0.64
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<PERSON>]
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<ORGANIZATION>] ,
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <PERSON> of [<ORGANIZATION>]
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: shape
  match: '[<ORGANIZATION>]'
  with:
    precision: 0.58
- label: ORGANIZATION
  slot: organization
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.03
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_expects>'
  with:
    precision: 0.88
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_said>'
  with:
    precision: 0.85
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_named>'
  with:
    precision: 0.74
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_resigned>'
  with:
    precision: 0.73
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_named> ~4 [<ORGANIZATION>]
  with:
    precision: 0.71
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_subsidiary>'
  with:
    precision: 0.67
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_said> ~4 [<ORGANIZATION>]
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_resigned> ~4 [<PERSON>]
  with:
    precision: 0.44
- label: PERSON
  slot: person_in
  kind: full
  match: <like_named> [<PERSON>]
  with:
    precision: 0.95
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] has been <like_named>'
  with:
    precision: 0.94
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <POST> and'
  with:
    precision: 0.92
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] was <like_named>'
  with:
    precision: 0.9
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] , <COUNT>
  with:
    precision: 0.88
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will become'
  with:
    precision: 0.88
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <like_succeeds> <PERSON>'
  with:
    precision: 0.87
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will <like_succeed>'
  with:
    precision: 0.86
- label: PERSON
  slot: person_in
  kind: full
  match: \> <like_said> [<PERSON>]
  with:
    precision: 0.86
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> [<PERSON>] as
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> [<PERSON>] to
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] as its'
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: full
  match: <like_director> [<PERSON>]
  with:
    precision: 0.82
- label: PERSON
  slot: person_in
  kind: full
  match: <like_chosen> [<PERSON>]
  with:
    precision: 0.8
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] , formerly'
  with:
    precision: 0.8
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] to <POST>'
  with:
    precision: 0.71
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> and [<PERSON>]
  with:
    precision: 0.7
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] as'
  with:
    precision: 0.69
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] ,
  with:
    precision: 0.69
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: full
  match: ^ <POST> [<PERSON>] will
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] , a'
  with:
    precision: 0.62
- label: PERSON
  slot: person_in
  kind: full
  match: by [<PERSON>] ,
  with:
    precision: 0.56
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] , <POST>'
  with:
    precision: 0.48
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will'
  with:
    precision: 0.46
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] , <COUNT>'
  with:
    precision: 0.43
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] has'
  with:
    precision: 0.43
- label: PERSON
  slot: person_in
  kind: full
  match: ', [<PERSON>] ,'
  with:
    precision: 0.41
- label: PERSON
  slot: person_in
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.24
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_named> ~4 [<PERSON>]
  with:
    precision: 0.89
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeeding>'
  with:
    precision: 0.86
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_promoted> ~4 [<PERSON>]
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_succeeded> ~4 [<PERSON>]
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_director> ~4 [<PERSON>]
  with:
    precision: 0.82
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeed>'
  with:
    precision: 0.8
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_chosen> ~4 [<PERSON>]
  with:
    precision: 0.78
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_named>'
  with:
    precision: 0.72
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeeds>'
  with:
    precision: 0.71
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_appointment> ~4 [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_assume>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_assumed>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_said> ~4 [<PERSON>]
  with:
    precision: 0.61
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_expects> ~4 [<PERSON>]
  with:
    precision: 0.5
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_replaced> ~4 [<PERSON>]
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeeds> [<PERSON>]
  with:
    precision: 0.96
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeed> [<PERSON>]
  with:
    precision: 0.94
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] has <like_resigned>'
  with:
    precision: 0.92
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] <like_resigned>'
  with:
    precision: 0.91
- label: PERSON
  slot: person_out
  kind: full
  match: ', <like_succeeding> [<PERSON>] ,'
  with:
    precision: 0.88
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeeding> [<PERSON>]
  with:
    precision: 0.86
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who is <like_retired>'
  with:
    precision: 0.86
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who <like_retired>'
  with:
    precision: 0.82
- label: PERSON
  slot: person_out
  kind: full
  match: <like_held> of [<PERSON>]
  with:
    precision: 0.8
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] has <like_retired>'
  with:
    precision: 0.8
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who'
  with:
    precision: 0.79
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> <POST> [<PERSON>]
  with:
    precision: 0.74
- label: PERSON
  slot: person_out
  kind: full
  match: <POST> [<PERSON>] had
  with:
    precision: 0.71
- label: PERSON
  slot: person_out
  kind: full
  match: that [<PERSON>] ,
  with:
    precision: 0.67
- label: PERSON
  slot: person_out
  kind: full
  match: ', [<PERSON>] ,'
  with:
    precision: 0.48
- label: PERSON
  slot: person_out
  kind: full
  match: <ORGANIZATION> <like_said> [<PERSON>] has
  with:
    precision: 0.46
- label: PERSON
  slot: person_out
  kind: full
  match: founder [<PERSON>]
  with:
    precision: 0.45
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> [<PERSON>] , <POST>
  with:
    precision: 0.44
- label: PERSON
  slot: person_out
  kind: full
  match: of [<PERSON>] .
  with:
    precision: 0.44
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] ,'
  with:
    precision: 0.43
- label: PERSON
  slot: person_out
  kind: full
  match: ', [<PERSON>]'
  with:
    precision: 0.42
- label: PERSON
  slot: person_out
  kind: full
  match: <ORGANIZATION> <like_said> [<PERSON>]
  with:
    precision: 0.42
- label: PERSON
  slot: person_out
  kind: full
  match: and <POST> [<PERSON>]
  with:
    precision: 0.42
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] is'
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] on'
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.2
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeeds> ~4 [<PERSON>]
  with:
    precision: 0.96
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeeding> ~4 [<PERSON>]
  with:
    precision: 0.88
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_held> ~4 [<PERSON>]
  with:
    precision: 0.88
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeed> ~4 [<PERSON>]
  with:
    precision: 0.84
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_resigned>'
  with:
    precision: 0.81
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_stepped>'
  with:
    precision: 0.8
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_takes> ~4 [<PERSON>]
  with:
    precision: 0.75
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_held>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_place> ~4 [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_retired>'
  with:
    precision: 0.62
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_stepping>'
  with:
    precision: 0.57
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_died>'
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_said> ~4 [<PERSON>]
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_replaced> ~4 [<PERSON>]
  with:
    precision: 0.4
- label: POST
  slot: post
  kind: full
  match: <like_named> [<POST>] .
  with:
    precision: 0.95
- label: POST
  slot: post
  kind: full
  match: been <like_named> [<POST>]
  with:
    precision: 0.95
- label: POST
  slot: post
  kind: full
  match: <like_resigned> as [<POST>]
  with:
    precision: 0.94
- label: POST
  slot: post
  kind: full
  match: <like_named> <PERSON> [<POST>]
  with:
    precision: 0.94
- label: POST
  slot: post
  kind: full
  match: was <like_named> [<POST>]
  with:
    precision: 0.94
- label: POST
  slot: post
  kind: full
  match: <PERSON> as [<POST>] and
  with:
    precision: 0.92
- label: POST
  slot: post
  kind: full
  match: <PERSON> as [<POST>] .
  with:
    precision: 0.92
- label: POST
  slot: post
  kind: full
  match: '[<POST>] , <like_succeeding>'
  with:
    precision: 0.92
- label: POST
  slot: post
  kind: full
  match: become [<POST>]
  with:
    precision: 0.92
- label: POST
  slot: post
  kind: full
  match: <PERSON> [<POST>] and
  with:
    precision: 0.92
- label: POST
  slot: post
  kind: full
  match: <PERSON> as [<POST>]
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: '[<POST>] and <PERSON>'
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: '[<POST>] on'
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: as [<POST>] ,
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: full
  match: <like_named> <POST> and [<POST>]
  with:
    precision: 0.87
- label: POST
  slot: post
  kind: full
  match: as [<POST>] and
  with:
    precision: 0.86
- label: POST
  slot: post
  kind: full
  match: '[<POST>] , <like_effective>'
  with:
    precision: 0.86
- label: POST
  slot: post
  kind: full
  match: down as [<POST>]
  with:
    precision: 0.86
- label: POST
  slot: post
  kind: full
  match: '[<POST>] of its'
  with:
    precision: 0.85
- label: POST
  slot: post
  kind: full
  match: of [<POST>]
  with:
    precision: 0.85
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>] .
  with:
    precision: 0.78
- label: POST
  slot: post
  kind: full
  match: as [<POST>]
  with:
    precision: 0.76
- label: POST
  slot: post
  kind: full
  match: its [<POST>] and
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: full
  match: '[<POST>] and'
  with:
    precision: 0.74
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>] ,
  with:
    precision: 0.71
- label: POST
  slot: post
  kind: full
  match: '[<POST>] .'
  with:
    precision: 0.69
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>]
  with:
    precision: 0.68
- label: POST
  slot: post
  kind: full
  match: and [<POST>]
  with:
    precision: 0.68
- label: POST
  slot: post
  kind: full
  match: to [<POST>]
  with:
    precision: 0.65
- label: POST
  slot: post
  kind: full
  match: its [<POST>]
  with:
    precision: 0.64
- label: POST
  slot: post
  kind: shape
  match: '[<POST>]'
  with:
    precision: 0.49
- label: POST
  slot: post
  kind: soft
  match: <like_resigned> ~4 [<POST>]
  with:
    precision: 0.94
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_resigned>'
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: soft
  match: <like_director> ~4 [<POST>]
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: soft
  match: <like_named> ~4 [<POST>]
  with:
    precision: 0.86
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_effective>'
  with:
    precision: 0.83
- label: POST
  slot: post
  kind: soft
  match: <like_stepped> ~4 [<POST>]
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: soft
  match: <like_stepping> ~4 [<POST>]
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_retired>'
  with:
    precision: 0.78
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_succeeding>'
  with:
    precision: 0.77
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_subsidiary>'
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: <like_additional> ~4 [<POST>]
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: <like_duties> ~4 [<POST>]
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: <like_said> ~4 [<POST>]
  with:
    precision: 0.73
- label: POST
  slot: post
  kind: soft
  match: <like_succeed> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_position> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_chosen> ~4 [<POST>]
  with:
    precision: 0.57
- label: POST
  slot: post
  kind: soft
  match: <like_promoted> ~4 [<POST>]
  with:
    precision: 0.56
- label: POST
  slot: post
  kind: soft
  match: <like_replaced> ~4 [<POST>]
  with:
    precision: 0.5
- label: POST
  slot: post
  kind: soft
  match: <like_serve> ~4 [<POST>]
  with:
    precision: 0.5
- label: POST
  slot: post
  kind: soft
  match: <like_succeeds> ~4 [<POST>]
  with:
    precision: 0.43
- label: POST
  slot: post
  kind: soft
  match: <like_held> ~4 [<POST>]
  with:
    precision: 0.33

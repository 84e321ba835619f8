# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_accidente: accidente
  like_cerca: cerca
  like_trenes: trenes|turismo
  like_dirigia: dirigia
  like_estacion: estacion|provincia|cercano
  like_compania: compania|empresa
  like_salido: salido|partido|procedente|provenia
  like_destino: destino
  like_municipio: municipio|comunidad|distrito
  like_autobus: autobus
  like_causa: causa
  like_circulaba: circulaba
  like_gravedad: gravedad|graves
  like_conductor: conductor|chofer
  like_hal: hal
  like_saldo: saldo|balance
  like_terraplen: terraplen
  like_apunta: apunta
  like_atienden: atienden
  like_centro: centro|sur
  like_coches: coches
  like_conocido: conocido
  like_debio: debio
  like_direccion: direccion|rumbo
  like_entrada: entrada
  like_venia: venia
  like_viajaba: viajaba
rules:
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: descarrilamiento | descarrilar
  with:
    precision: 1.0
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: arrolla | arrollo | chocan | choco | choque | colision | descarrila | descarrilo | embistio
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: arrollado | chocar | chocaron | descarrilaron | embestido | se estrella | volcaron
  with:
    precision: 0.6
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: alcance | alcanzo | atropella | atropellada | atropellado | atropello | cae | caer | choca |
    chocaran | choque frontal | colisionar | descarrilarse | embiste | estrellarse | explosion | exploto
    | golpea | golpeado | ha arrollado | ha descarrilado | han chocado | impacta | impacto | incendiarse
    | incendio | precipitarse | se descarrila | se descarrilo | se empotraron | se estrellara | se estrello
    | se impacto | se incendio | se sale de la via | se salieron de la via | se salio de la via | volco
    | vuelcan
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: cayo | golpeo
  with:
    precision: 0.2
- label: CAUSE
  slot: cause
  kind: phrase
  match: error humano
  with:
    precision: 0.8
- label: CAUSE
  slot: cause
  kind: phrase
  match: falla en los frenos | fallo de los frenos | no respeto la senal | sabotaje
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: phrase
  match: aguja mal colocada | alud | averia en el sistema de frenado | averia en las agujas | bomba |
    caida de tension | ceder un puente | cortocircuito | cruzaba las vias | cruzaba las vias por un lugar
    no autorizado | cruzo con el semaforo en rojo | cruzo con las barreras bajas | densa niebla | derrumbe
    de un puente | deslave | desprendimiento | desprendimiento de rocas | desprendimiento de tierras |
    error del operario | exceso de velocidad | fallaron los frenos | fallo en la senalizacion | falta
    de mantenimiento | fractura en la via | fuerte lluvia | hundimiento del terreno | iba demasiado rapido
    | imprudencia del conductor | intento ganarle el paso al tren | intento subir en marcha | lluvias
    | lluvias torrenciales | mal estado de la via | mal estado de las vias | motor se desprendio | negligencia
    | no hizo alto | no respeto las senales | piedras caidas | quedar atrapada en las vias | quedo atrapado
    en la via | robo de durmientes | rotura de un cable | rotura de un eje | rotura de un rail | se habian
    desenganchado | se quedo dormido | se salto un semaforo | sobrecarga | socavon | vaca suelta | velocidad
    excesiva
  with:
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: dos maquinistas
  with:
    value: 2
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: veinte empleados
  with:
    value: 20
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: tres tripulantes
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: ocho tripulantes
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: no hay victimas fatales | no hubo muertos | sin que se produjeran victimas
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: un muerto
  with:
    value: 1
    precision: 0.8
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: el camionero ha muerto | muerte de un trabajador | una persona murio
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: diez muertos
  with:
    value: 10
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cien muertos
  with:
    value: 100
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: once muertos | once personas murieron
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: doce muertos
  with:
    value: 12
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: ciento cuarenta y seis personas murieron
  with:
    value: 146
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: dos muertos
  with:
    value: 2
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: dos jovenes fallecieron | dos personas murieron
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: veinte muertos | veinte personas han muerto
  with:
    value: 20
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: veintiuna personas murieron
  with:
    value: 21
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: tres garroteros | tres muertos | tres personas murieron | tres trabajadores muertos
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: treinta y una personas perecieron
  with:
    value: 31
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: treinta y cinco personas perdieron la vida
  with:
    value: 35
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cuatro muertos
  with:
    value: 4
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cuatro ninos murieron | cuatro personas murieron
  with:
    value: 4
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cinco personas murieron | cinco viajeros murieron
  with:
    value: 5
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: seis muertos
  with:
    value: 6
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: sesenta personas murieron
  with:
    value: 60
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: siete muertos
  with:
    value: 7
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: siete personas murieron
  with:
    value: 7
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: siete viajeros
  with:
    value: 7
    precision: 0.2
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: ocho muertos | ocho personas murieron
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: nueve muertos
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: el cairo
  with:
    precision: 0.6
- label: LOCATION
  slot: destination
  kind: phrase
  match: badajoz | benares | berna | budapest | catania | chamartin | chihuahua | ciudad juarez | cracovia
    | cuzco | guaymas | hyderabad | ixtepec | la coruna | la plata | lahore | lausana | lecheria | lubumbashi
    | lucerna | madrid | mexicali | moreno | namibe | nuevo brunswick | nuevo laredo | oporto | paris
    | patna | pointe noire | politecnico | ponferrada | puerto montt | sant vicenc de calders | santander
    | sofia | toluca | torreon | wuhan
  with:
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: barcelona | chicago
  with:
    precision: 0.2
- label: DAMAGES
  slot: injured
  kind: phrase
  match: no hubo heridos
  with:
    value: 0
    precision: 0.6
- label: DAMAGES
  slot: injured
  kind: phrase
  match: ilesos | no sufrieron heridas | sin que se reportaran lesionados
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: el maquinista resulto herido | un joven hondureno resulto herido | una cajera resulto herida
    | una mas resulto lesionada
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: cien heridos | cien personas resultaron heridas
  with:
    value: 100
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: once estan heridas
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: doce heridos | doce viajeros resultaron heridos
  with:
    value: 12
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: catorce heridos
  with:
    value: 14
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: quince quedaron heridas
  with:
    value: 15
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: diecisiete heridos
  with:
    value: 17
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: dieciocho obreros resultaron lesionados
  with:
    value: 18
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: dos mujeres resultaron lesionadas | dos personas resultaron heridas
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: veinte sufrieron heridas | veintena de heridos
  with:
    value: 20
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: tres de sus ocupantes resultaron heridos | tres heridos
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: cincuenta han resultado heridas
  with:
    value: 50
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: seis heridos | seis personas sufrieron contusiones
  with:
    value: 6
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: siete personas resultaron heridas | siete viajeros han resultado heridos
  with:
    value: 7
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: setenta resultaron lesionadas
  with:
    value: 70
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: nueve estan heridos
  with:
    value: 9
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: noventa heridos
  with:
    value: 90
    precision: 0.4
- label: LINE
  slot: line
  kind: phrase
  match: \" el burro \" | \" lake shore limited \" | \" narayanadri express \" | \" rapido del sur \"
    | \" rias altas \" | \' la bestia \' | c 2 | chepe | ferrocarril roca | la bestia | linea 1 | linea
    5 | linea 7 | linea roja | linea sarmiento | r 4 | rajya rani express
  with:
    precision: 0.4
- label: OPERATOR
  slot: operator
  kind: phrase
  match: ferromex | renfe
  with:
    precision: 0.8
- label: OPERATOR
  slot: operator
  kind: phrase
  match: kansas city southern
  with:
    precision: 0.6
- label: OPERATOR
  slot: operator
  kind: phrase
  match: amtrak | atlantic railway | bnsf | comboios de portugal | cptm | empresa de ferrocarriles del
    estado | eusko trenbideak | ferrocarril del istmo | ferrocarriles federales suizos | ferrocarriles
    metropolitanos | ferrocarriles nacionales de mexico | ferrosur | feve | mav | metra | nankai | pkp
    | rodalies | sbb | septa | sistema de transporte colectivo | sncf | trenitalia | union pacific
  with:
    precision: 0.4
- label: LOCATION
  slot: origin
  kind: phrase
  match: guadalajara
  with:
    precision: 0.6
- label: LOCATION
  slot: origin
  kind: phrase
  match: alejandria | arriaga | asuan | basilea | bermeo | bhopal | bogor | brazzaville | cadereyta |
    canton | cartagena | chiapas | dakota del norte | gdansk | gijon | holanda | ilebo | irapuato | joliet
    | jundiai | karachi | la coruna | lille | los mochis | machu picchu | manresa | monforte | nacozari
    | nueva york | nuevo laredo | orizaba | oviedo | palermo | santander | santiago | sevilla | sinaloa
    | szeged | tamaulipas | tirupati | valencia | varna
  with:
    precision: 0.4
- label: LOCATION
  slot: origin
  kind: phrase
  match: lisboa | madrid | once
  with:
    precision: 0.2
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: centenar de viajeros
  with:
    value: 100
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: catorce viajeros
  with:
    value: 14
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: cuarenta viajeros
  with:
    value: 40
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: buenos aires | nueva york
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: phrase
  match: aarau | aguascalientes | alabama | allahabad | amiens | andhra pradesh | apizaco | atxuri | banes
    | belgorod | bengala | beni suef | bihar | bilbao | bocoyna | budapest | cabezon de la sal | calama
    | caltanissetta | camaguey | cantabria | cape girardeau | castellon | cegled | celaya | chahuites
    | chamartin | chihuahua | cieza | ciudad real | coahuila | coimbra | connecticut | creel | cuamba
    | cuenca | depok | dolisie | el cairo | enna | filadelfia | friburgo | gante | guadalupe | guanajuato
    | guasave | haedo | hengyang | holguin | huete | huila | hunan | imuris | jesus maria | kananga |
    khagaria | kiev | la robla | lahore | lubango | lugo | mendoza | misuri | nacka | nalgonda | navalmoral
    de la mata | nuevo leon | oaxaca | oceania | ollantaytambo | oporto | oruro | osorno | oural | palencia
    | pensilvania | pleven | pola de gordon | portugal | puebla de sanabria | puertollano | quebec | quilmes
    | radom | rincon de tamayo | rochester | salinas victoria | sao paulo | sarria | sherbrooke | sicilia
    | sinaloa | sind | sukkur | tabasco | tanta | tarancon | temuco | tenosique | tlaxcala | uttar pradesh
    | vacarisses | viareggio | villarreal | wakayama | yakarta | zamora | zaragoza | zawiercie | zoquite
    | zurich
  with:
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: barcelona | chicago | leon | madrid
  with:
    precision: 0.2
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: no hay sobrevivientes
  with:
    value: 0
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: veinte personas sobrevivieron
  with:
    value: 20
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: tres supervivientes
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: noventa supervivientes
  with:
    value: 90
    precision: 0.4
- label: TRAIN
  slot: train_type
  kind: term
  match: metro | tren de carga | tren de cercanias | tren de mercancias | tren de pasajeros | tren expreso
    | tren nocturno | tren regional
  with:
    precision: 0.8
- label: TRAIN
  slot: train_type
  kind: term
  match: automotor | tren carguero | tren de alta velocidad | tren de viajeros | tren turistico | trenes
    de cercanias
  with:
    precision: 0.6
- label: TRAIN
  slot: train_type
  kind: term
  match: expreso | mercancias
  with:
    precision: 0.4
- label: TRAIN
  slot: train_type
  kind: phrase
  match: altaria | alvia | ave | funicular | talgo | tgv | tranvia | tren canero | tren cisterna | tren
    correo | tren electrico | tren minero | tren mixto | tren petrolero | tren rapido | tren suburbano
    | tren urbano | trenes de carga | trenes de pasajeros | trenes regionales | trenes suburbanos
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: el [<EVENT_TYPE>]
  with:
    precision: 0.94
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ^ [<EVENT_TYPE>]
  with:
    precision: 0.93
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <DATE>'
  with:
    precision: 0.92
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <COUNT>'
  with:
    precision: 0.91
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: tren [<EVENT_TYPE>]
  with:
    precision: 0.91
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: al [<EVENT_TYPE>]
  with:
    precision: 0.89
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] de'
  with:
    precision: 0.89
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] el'
  with:
    precision: 0.88
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ser [<EVENT_TYPE>]
  with:
    precision: 0.88
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '<like_accidente> : <word> [<EVENT_TYPE>]'
  with:
    precision: 0.86
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <TRAIN> [<EVENT_TYPE>]
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] la'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: del [<EVENT_TYPE>]
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: la [<EVENT_TYPE>]
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] por'
  with:
    precision: 0.73
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ', [<EVENT_TYPE>]'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <COUNT> vagones [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] en'
  with:
    precision: 0.6
- label: EVENT_TYPE
  slot: accident_type
  kind: shape
  match: '[<EVENT_TYPE>]'
  with:
    precision: 0.87
- label: EVENT_TYPE
  slot: accident_type
  kind: shape
  match: '[ha <EVENT_TYPE>]'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: shape
  match: '[<CAUSE>]'
  with:
    precision: 0.03
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_accidente> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.94
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_trenes>'
  with:
    precision: 0.85
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_cerca>'
  with:
    precision: 0.82
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_estacion>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_municipio>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_autobus>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_coches> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_gravedad> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_entrada>'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: full
  match: <COUNT> [<CAUSE>]
  with:
    precision: 0.85
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] ,'
  with:
    precision: 0.78
- label: CAUSE
  slot: cause
  kind: full
  match: al [<CAUSE>]
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] .'
  with:
    precision: 0.73
- label: CAUSE
  slot: cause
  kind: full
  match: la [<CAUSE>]
  with:
    precision: 0.73
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] en'
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: full
  match: ': [<CAUSE>]'
  with:
    precision: 0.5
- label: CAUSE
  slot: cause
  kind: shape
  match: '[<CAUSE>]'
  with:
    precision: 0.73
- label: CAUSE
  slot: cause
  kind: shape
  match: '[se <CAUSE>]'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_accidente> ~4 [<CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_apunta> ~4 [<CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_causa> ~4 [<CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_compania> ~4 [<CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_debio> ~4 [<CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_conductor> ~4 [<CAUSE>]
  with:
    precision: 0.43
- label: PEOPLE
  slot: crew
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.05
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] en'
  with:
    precision: 0.94
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> [<DATE>]
  with:
    precision: 0.92
- label: DATE
  slot: date
  kind: full
  match: la [<DATE>]
  with:
    precision: 0.91
- label: DATE
  slot: date
  kind: full
  match: <DAMAGES> [<DATE>]
  with:
    precision: 0.9
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> el [<DATE>]
  with:
    precision: 0.86
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] al <EVENT_TYPE>'
  with:
    precision: 0.86
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> este [<DATE>]
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> del [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: el [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] ,'
  with:
    precision: 0.53
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.44
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_cerca>'
  with:
    precision: 0.86
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_municipio>'
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_estacion>'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_centro>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>] y <DAMAGES>
  with:
    precision: 0.92
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] y <DAMAGES>'
  with:
    precision: 0.91
- label: DAMAGES
  slot: deaths
  kind: full
  match: ': [<DAMAGES>] $'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: <like_causa> [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] del'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] $'
  with:
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: full
  match: de los [<DAMAGES>]
  with:
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: deaths
  kind: full
  match: a [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: deaths
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_hal> ~4 [<DAMAGES>]
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: soft
  match: '[<DAMAGES>] ~4 <like_trenes>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_causa> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_terraplen> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_saldo> ~4 [<DAMAGES>]
  with:
    precision: 0.57
- label: LOCATION
  slot: destination
  kind: full
  match: <like_dirigia> a [<LOCATION>]
  with:
    precision: 0.88
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> hacia [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> a [<LOCATION>] .
  with:
    precision: 0.78
- label: LOCATION
  slot: destination
  kind: full
  match: <like_destino> a [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> a [<LOCATION>]
  with:
    precision: 0.73
- label: LOCATION
  slot: destination
  kind: full
  match: '[<LOCATION>] con <PEOPLE>'
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: <like_destino> [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: <like_direccion> a [<LOCATION>] ,
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: a [<LOCATION>] .
  with:
    precision: 0.65
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> con [<LOCATION>]
  with:
    precision: 0.5
- label: LOCATION
  slot: destination
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.1
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_destino> ~4 [<LOCATION>]
  with:
    precision: 0.86
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_dirigia> ~4 [<LOCATION>]
  with:
    precision: 0.7
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_direccion> ~4 [<LOCATION>]
  with:
    precision: 0.6
- label: DAMAGES
  slot: injured
  kind: full
  match: <DAMAGES> y [<DAMAGES>]
  with:
    precision: 0.91
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] , <COUNT>'
  with:
    precision: 0.83
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] ,'
  with:
    precision: 0.77
- label: DAMAGES
  slot: injured
  kind: full
  match: y [<DAMAGES>]
  with:
    precision: 0.76
- label: DAMAGES
  slot: injured
  kind: full
  match: a [<DAMAGES>] .
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: otros [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] <DATE> al'
  with:
    precision: 0.62
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] al'
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: ^ [<DAMAGES>] en <COUNT>
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: que [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] .'
  with:
    precision: 0.47
- label: DAMAGES
  slot: injured
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.38
- label: DAMAGES
  slot: injured
  kind: soft
  match: '[<DAMAGES>] ~4 <like_gravedad>'
  with:
    precision: 0.71
- label: DAMAGES
  slot: injured
  kind: soft
  match: <like_atienden> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: full
  match: '[<LINE>] <EVENT_TYPE>'
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: full
  match: el [<LINE>]
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: full
  match: el [\" <LINE> \"]
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: full
  match: de la [<LINE>]
  with:
    precision: 0.62
- label: LINE
  slot: line
  kind: shape
  match: '[\" <LINE> \"]'
  with:
    precision: 0.71
- label: LINE
  slot: line
  kind: shape
  match: '[<LINE>]'
  with:
    precision: 0.5
- label: LINE
  slot: line
  kind: soft
  match: '[<LINE>] ~4 <like_dirigia>'
  with:
    precision: 0.5
- label: OPERATOR
  slot: operator
  kind: full
  match: <like_compania> [<OPERATOR>]
  with:
    precision: 0.89
- label: OPERATOR
  slot: operator
  kind: full
  match: ^ [<OPERATOR>]
  with:
    precision: 0.88
- label: OPERATOR
  slot: operator
  kind: full
  match: de [<OPERATOR>]
  with:
    precision: 0.87
- label: OPERATOR
  slot: operator
  kind: full
  match: '[<OPERATOR>] .'
  with:
    precision: 0.8
- label: OPERATOR
  slot: operator
  kind: full
  match: '[<OPERATOR>] informo'
  with:
    precision: 0.75
- label: OPERATOR
  slot: operator
  kind: shape
  match: '[<OPERATOR>]'
  with:
    precision: 0.95
- label: OPERATOR
  slot: operator
  kind: soft
  match: <like_compania> ~4 [<OPERATOR>]
  with:
    precision: 0.9
- label: LOCATION
  slot: origin
  kind: full
  match: <like_salido> de [<LOCATION>]
  with:
    precision: 0.93
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] hacia <LOCATION>'
  with:
    precision: 0.8
- label: LOCATION
  slot: origin
  kind: full
  match: <like_salido> de <LOCATION> , [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] a <LOCATION>'
  with:
    precision: 0.73
- label: LOCATION
  slot: origin
  kind: full
  match: <like_venia> de [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] con <LOCATION>'
  with:
    precision: 0.5
- label: LOCATION
  slot: origin
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.1
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_salido> ~4 [<LOCATION>]
  with:
    precision: 0.88
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_circulaba> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: soft
  match: '[<LOCATION>] ~4 <like_dirigia>'
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_venia> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_viajaba> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: full
  match: con [<PEOPLE>]
  with:
    precision: 0.89
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] ,'
  with:
    precision: 0.78
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] y'
  with:
    precision: 0.71
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] <DAMAGES>'
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: full
  match: los [<PEOPLE>]
  with:
    precision: 0.5
- label: PEOPLE
  slot: passengers
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.62
- label: PEOPLE
  slot: passengers
  kind: soft
  match: '[<PEOPLE>] ~4 <like_circulaba>'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: <like_cerca> de [<LOCATION>]
  with:
    precision: 0.92
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , en'
  with:
    precision: 0.92
- label: LOCATION
  slot: place
  kind: full
  match: <like_estacion> de [<LOCATION>]
  with:
    precision: 0.9
- label: LOCATION
  slot: place
  kind: full
  match: <like_municipio> de [<LOCATION>]
  with:
    precision: 0.9
- label: LOCATION
  slot: place
  kind: full
  match: <TRAIN> en [<LOCATION>]
  with:
    precision: 0.86
- label: LOCATION
  slot: place
  kind: full
  match: ', en [<LOCATION>]'
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: full
  match: <DATE> en [<LOCATION>]
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> en [<LOCATION>] $
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: estado de [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: kilometros de [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: en [<LOCATION>] $
  with:
    precision: 0.78
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] \('
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] ;'
  with:
    precision: 0.71
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] $'
  with:
    precision: 0.7
- label: LOCATION
  slot: place
  kind: full
  match: tren en [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <LOCATION> \( [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <OPERATOR> en [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , con <like_saldo>'
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: de [<LOCATION>] ,
  with:
    precision: 0.66
- label: LOCATION
  slot: place
  kind: full
  match: de [<LOCATION>] .
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: full
  match: en [<LOCATION>]
  with:
    precision: 0.58
- label: LOCATION
  slot: place
  kind: full
  match: de [<LOCATION>]
  with:
    precision: 0.49
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , y'
  with:
    precision: 0.43
- label: LOCATION
  slot: place
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.3
- label: LOCATION
  slot: place
  kind: soft
  match: <like_estacion> ~4 [<LOCATION>]
  with:
    precision: 0.94
- label: LOCATION
  slot: place
  kind: soft
  match: <like_cerca> ~4 [<LOCATION>]
  with:
    precision: 0.93
- label: LOCATION
  slot: place
  kind: soft
  match: <like_municipio> ~4 [<LOCATION>]
  with:
    precision: 0.9
- label: LOCATION
  slot: place
  kind: soft
  match: '[<LOCATION>] ~4 <like_centro>'
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: soft
  match: '[<LOCATION>] ~4 <like_saldo>'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: soft
  match: <like_centro> ~4 [<LOCATION>]
  with:
    precision: 0.43
- label: LOCATION
  slot: place
  kind: soft
  match: <like_trenes> ~4 [<LOCATION>]
  with:
    precision: 0.42
- label: PEOPLE
  slot: survivors
  kind: full
  match: ^ [<PEOPLE>]
  with:
    precision: 0.5
- label: PEOPLE
  slot: survivors
  kind: full
  match: '[<PEOPLE>] del'
  with:
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.22
- label: TRAIN
  slot: train_type
  kind: full
  match: de <COUNT> [<TRAIN>]
  with:
    precision: 0.92
- label: TRAIN
  slot: train_type
  kind: full
  match: ^ <COUNT> [<TRAIN>]
  with:
    precision: 0.91
- label: TRAIN
  slot: train_type
  kind: full
  match: <COUNT> [<TRAIN>]
  with:
    precision: 0.89
- label: TRAIN
  slot: train_type
  kind: full
  match: '[<TRAIN>] <EVENT_TYPE>'
  with:
    precision: 0.83
- label: TRAIN
  slot: train_type
  kind: full
  match: '[<TRAIN>] en'
  with:
    precision: 0.81
- label: TRAIN
  slot: train_type
  kind: full
  match: el [<TRAIN>]
  with:
    precision: 0.8
- label: TRAIN
  slot: train_type
  kind: full
  match: del [<TRAIN>]
  with:
    precision: 0.7
- label: TRAIN
  slot: train_type
  kind: shape
  match: '[<TRAIN>]'
  with:
    precision: 0.83
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_cerca>'
  with:
    precision: 0.9
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_estacion>'
  with:
    precision: 0.88
- label: TRAIN
  slot: train_type
  kind: soft
  match: <like_accidente> ~4 [<TRAIN>]
  with:
    precision: 0.83
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_centro>'
  with:
    precision: 0.67
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_conocido>'
  with:
    precision: 0.67

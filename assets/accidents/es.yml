# What the accidents of any vehicle share in Spanish: the journey, the people aboard, common causes.
include: [casualties]

words:
  # People
  rider: pasajer/o/a/os/as|viajer/o/a/os/as|usuarios|turistas|migrantes|inmigrantes|indocumentados|paracaidistas
  crew_member: tripulante/s|(miembro/s|integrantes) de (la|su)? tripulación|de tripulación|pilotos|auxiliares de vuelo|azafatas
  person: >-
    <rider>|<crew_member>|ocupante/s|piloto|maquinista/s|conductor/es|militar/es|policía/s|agente/s|elemento/s|marino/s|oficiales
    |operario/s|empleado/s|civiles|peregrinos|escolares|peatones
  one_person: >-
    (un|una|el|la|su) (hombre|mujer|joven|niño|niña|menor|chico|chica|anciano|anciana|piloto|maquinista|conductor/a|chófer|motociclista|automovilista|camionero
    |trabajador|operario|peatón|migrante|indigente|vecino|vecina) (de <two_digits> años (de edad)?|de (la|una|un) <word>|del <word>|!<were> !<died> !<hurt> !y <word>)?
  aboard: a bordo|que (viajaban|iban|se encontraban) (a bordo|en (el|la|un|una|dos) <word>)
  were: <aboard>|más|otras|otros
  carries: >-
    viajaba/n|iba/n|llevaba/n|transportaba/n|trasladaba/n|ocupad/o/a por|a bordo
  taken: (hospitalizad*|ingresad*|(trasladad*|evacuad*|llevad*) (a|al) <word>{0,2} hospital/es)

  # Journeys
  travels: >-
    vola/ba/ban/ndo|vuelo|viaja/ba/ban/ndo|iba/n|circula/ba/ban/ndo|ir|dirig/ía/ían|trasladaba|llevaba|transportaba|regresaba|marchaba|viaje
  route: >-
    ruta|trayecto|recorrido|itinerario|servicio|línea|enlace|vuelo|cubría|unía|enlazaba|une|enlaza|comunica|hacía|realizaba|efectuaba
  leaves: >-
    despeg/ó/ar/ado/ue/aba/ara|sali/ó/do/r/da/eron|part/ió/ido/ir/ía|proced/ía/ían/ente/entes|proven/ía/iente/ientes|venía/n|llegaba
  towards: (con)? (destino|rumbo) (final)? (a|al|hacia|en)?|(en|con) dirección (a|al|hacia)?|hacia|camino (de|a)|como destino
  terminal: <area_noun>|aeropuerto|aeródromo|base|estación|estaciones|terminal|capital
  link: a|al|y|e|en|con|hasta|hacia|desde|entre|que|por|para|cuando|un|una|el|ruta|trayecto|recorrido|línea
  name_word: "!<link> <word>"
  # A cue marks the places that it touches, so `stop` need only reach a name's first word.
  stop: (el|la|los|las)? !la (<terminal> (!<of_the> <name_word>){0,2} (<of_the>|,)|<terminal>)? <name_word>
  whole_stop: <stop> <name_word>{0,3} (, en? <name_word>{1,4} ,?|\( ~6 \))?
  day_word: <weekday>|<relative_day>|anoche|esta <part>
  says: inform/ó/aron|dij/o/eron|indic/ó/aron|anunció|confirm/ó/aron|señaló|declaró|destacó|según
  from: de|del|desde

  # Causes
  fault: >-
    fallo/s|falla/s|avería/s|fractura|problema/s|desperfecto/s|defecto/s|rotura|ruptura|pérdida|fuga|mal (estado|funcionamiento)|malas condiciones|anomalía/s
  fault_kind: mecánic/o/a/os/as|técnic/o/a/os/as|eléctric/o/a/os/as|hidráulic/o/a/os/as|estructural/es|human/o/a/os/as
  part_of_vehicle: >-
    motor/es|freno/s|frenado|rueda/s|neumático/s|llanta/s|combustible|potencia|aceite|sistema (automático|<fault_kind>)? (de <word>)?|cable/s|batería/s
  fierce: >-
    mal/a/as|fuerte/s|intens/o/a/os/as|dens/a/o|espesa|escasa|poca|baja|nula|advers/as/o|pésimas|torrencial/es|violenta
  weather: >-
    tiempo|clima|viento/s|lluvia/s|nevada/s|visibilidad|nubosidad|(rachas|ráfagas) de viento
    |condiciones (meteorológicas|climáticas|climatológicas|atmosféricas|del tiempo|<name_word>)
  storm: (banco de)? (niebla|neblina)|bruma|tormenta/s (de (nieve|arena)|eléctrica|tropical)?|temporal|ventisca|granizo|rayo|tifón|(golpe|ráfaga|racha) de viento
  blames: >-
    causa/s|causad/o/a|causó|debi/ó/do/a|deberse|debe|atribu*|achac*|provocad/o/a|provocó|originad/o/a|origen|motivo/s|hipótesis|apunta/n
    |consecuencia|culpa|sospecha/n|baraja/n|contribu*|influ*|obedeció|ocasionad/o/a

  not_a_name: accidente|avión|tren|muertos|heridos|actualizado|aeropuerto|estación|internacional|hospital|ejército|fuerza/s

rules:
  - label: PEOPLE
    slot: passengers
    normalize: count
    match: <count> <rider>
  - mask: true # a network's traffic
    priority: 2
    match:
      - millones de (<rider>|personas)
      - <count> (<rider>|personas) (diari/os/as|anuales|(al|por|cada) (día|año|mes))
  - label: PEOPLE
    slot: passengers
    normalize: count
    kind: everyone
    fallback: true
    match:
      - <count> ((!<rider> !<crew_member> <person>)? <aboard>|ocupantes)
      - (<carries>|con) (a|un total de|otras|otros)? [<count> personas] !<hurt> !<dead>
  - label: PEOPLE
    slot: crew
    normalize: count
    match:
      - <count> <crew_member>
      - tripulación (de|(compuesta|formada|integrada) por) <count>
  - label: PEOPLE
    slot: survivors
    normalize: count
    match:
      - <count> (únicos)? (superviviente/s|sobreviviente/s)
      - <who> <were>{0,3} (sobrevivi*|(rescatad*|salieron|hallad*) con vida|salvaron la vida)
      - (sobrevivieron|sobreviven|sobrevivió) <count> <people>?
  - label: PEOPLE
    slot: survivors
    normalize: count
    with: {number: 1}
    kind: one_person
    match: (único|única|solo) (superviviente|sobreviviente)
  - label: PEOPLE
    slot: survivors
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 2
    match:
      - (no|sin|ningún|descart*) (<none_link>|encontr*|hall*|esperanza/s|señales|rastro|quedaron){0,6} (superviviente/s|sobreviviente/s)
      - (nadie|ninguno|ninguna) ~8 sobrevivi*

  # "Tres de los cinco tripulantes murieron" gives two counts.
  - label: DAMAGES
    slot: deaths
    normalize: count
    priority: 1
    match:
      - "[<count>] (los|las|sus) (<figure>|<word>) ~16 <died>"
      - (los|las|sus) [<count> <people>] (de|del|que) ~12 (murieron|fallecieron|perecieron|perdieron la vida|han (muerto|fallecido))
      - (murieron|fallecieron|perecieron|mueren|fallecen|muerte (de|a)|la vida|muerto|fallecido) (todos)? (los|las|sus) <count> <people>
  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - (mueren|fallecen|han (muerto|fallecido)) <count> <people>?
      - <count> <person> <name_word> <were>{0,2} <died>
  - label: DAMAGES
    slot: injured
    normalize: count
    priority: 1
    match: "[<count>] (los|las|sus) <figure>? <word>{1,5} (<hurt>|heridas)"
  - label: PEOPLE
    normalize: count
    slot: [passengers, crew]
    kind: whole
    priority: 1
    match: (<figure>|<numeral>|ninguno|ninguna|varios) de (los|las|sus) [<count> <people>]
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: <who> <were>{0,4} (<taken>|contusionad*|intoxicad*|sufr* (contusiones|quemaduras|heridas|lesiones))
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 1}
    kind: one_person
    match:
      - <one_person> <were>{0,3} <died>
      - (muere|fallece|murió|falleció|muerte de|mata a|mató a|muerto|fallecido) (<one_person>|hombre|mujer|joven|piloto|migrante) !y
      - muerte del (piloto|maquinista|conductor) !y
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 2}
    kind: pair
    match:
      - (murieron|fallecieron) <one_person> y (el|su|un|una) <word>
      - <one_person> y (el|su|un|una) <word> (murieron|fallecieron)
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 1}
    kind: one_person
    match:
      - (<one_person>|otro|otra) (, (que|quien))? <were>{0,3} (herido|herida|lesionado|lesionada|(sufrió|con) (heridas|lesiones))
      - (sufre|sufrió) heridas
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    match:
      - no (sufrieron|sufrió|han sufrido) (heridas|lesiones|daños)
      - iles/os/as|sanos y salvos
      - (ninguno|ninguna|nadie) ~7 [(resultó|resultara|ha resultado|sufrió|sufriera) (<hurt>|lesiones|daños)]

  - label: CAUSE
    kind: fault
    priority: 1
    match:
      - <fault> <fault_kind>
      - <fault> (de|del|en) (uno|una|de|el|la|los|las|sus|su|un|dos){0,3} <part_of_vehicle> (<fault_kind>|izquierdo|derecho)?
      - (fall/ó/aron/ar/ara/aran|paró|pararon|pararan|revent*|romp*) (el|la|los|un|una|uno de los|sus|dos){1,2} <part_of_vehicle>
      - <part_of_vehicle> (fall/ó/aron|se (paró|pararon|averió|incendió|desprendió|rompió)|averiad/o/a/os/as)
      - averiad/o/a/os/as (el|la|los|las) <part_of_vehicle>
      - cortocircuito|(falta de|deficiente|mal) mantenimiento
  - label: CAUSE
    kind: human
    match:
      - (error/es|fallo|descuido|imprudencia|negligencia|distracción|despiste|impericia) (human/o/a/os|(de|del|de la|de un) <word>)
      - imprudencia|negligencia|sobrecarga|sobrepeso|exceso de (carga|peso|pasajeros)|quedó dormido|se durmió|estado de ebriedad|ebrio|infarto
  - label: CAUSE
    kind: weather
    match: <fierce> (<weather>|<storm>)|(<weather>|<storm>) <fierce>|<storm>
  - label: CAUSE
    kind: attack
    match: sabotaje|atentado|bomba|misil|cohete|artefacto explosivo|vandalismo|disparos
  - label: CAUSE
    kind: unsure
    priority: -1
    match: lluvia/s|nieve|hielo|viento|explosión|incendio|fuego|humo|avería|fallo|falla

  # Cues that the place finder reads
  - cue: place_follows
    match:
      - <leaves> <from>|<towards>|<travels> (a|de|desde|entre|hacia)
      - <terminal> (internacional|aérea|militar|ferroviaria)? <of_the>
      - <route> (entre|de)?
      - (ruta|trayecto|recorrido) <name> -?
      - (<travels>|<route>|estaciones) ~2 (<from>|entre) <whole_stop> (a|y|hasta)
      - (altura|afueras|término municipal|paso|zona|barrio|paraje|ejido|sierra|selva) (<of_the>|por)
      - sobrevola/ba/ban/ndo|río|cerro|monte|volcán|parque (nacional|natural)|aeropuerto (internacional|regional)?|estación
      - <mishap> <word>{0,3} en
  - cue: dateline
    scope: [0, 0]
    match:
      - "^ <word>{1,5} : <date_digits>"
      - ^ <word>{1,3} (, <word>{1,2}|\/ <word>{1,2})? . $
  - mask: true # the time stamp that closes a wire
    priority: 1
    match: <date_digits> <two_digits> \/ <two_digits>

  # Where the journey began, where it was to end, and where it did
  - cue: origin
    scope: [0, 0]
    labels: [LOCATION]
    match:
      - <leaves> (<word>{1,3} antes|hoy|ayer)? <from> [<stop>]
      - (<travels>|<route>) (regular|<figure>)? (<from>|entre) [<stop>]
      - <travels> ~8 desde [<stop>]
      - (<travels>|<route>) ~6 <from> [<stop>] <name_word>{0,2} (a|hasta|<towards>) <stop>
      - (ruta|trayecto|recorrido|unía|enlazaba|cubría (la línea)?) [<stop>]
      - origen en [<stop>]
      - "[<word>] , <word>? de (donde|la que) ~4 <leaves>"
  - cue: destination
    scope: [0, 0]
    labels: [LOCATION]
    match:
      - (<towards>|<travels> (a|al|hasta)) [<stop>]
      - (<travels>|<route>|<leaves>) ~6 <from> <whole_stop> (a|al|hasta) [<stop>]
      - (<travels>|<route>) ~2 entre <whole_stop> (y|e) [<stop>]
      - (unía|enlazaba|une|enlaza) <whole_stop> (con|y) [<stop>]
      - (ruta|trayecto|recorrido|cubría la línea) (el|la|los|las|san|nueva)? !<of_the> <name_word> -? [<stop>]
  - cue: arriving
    scope: [0, 5]
    labels: [LOCATION]
    match: (aterriz/ar/aje/aba|aproxim*|acerc*|tomar tierra|llegar|entrada|entrar) (en|a|al|de !emergencia)
  - cue: place
    scope: [0, 0]
    labels: [LOCATION]
    match:
      - (<mishap>|ocurri*|produjo|tuvo lugar|registr/ó/ado|sucedió|accidente|siniestro) ~14 en [<stop>]
      - (cerca|cercanías|proximidades|inmediaciones|afueras|altura|<length_unit>|<bearing>|costa/s) <of_the> [<stop>]
      - (cercan/o/a|próxim/o/a|junto|frente) (a|al) [<stop>]
  - cue: date
    scope: [0, 0]
    labels: [DATE]
    match:
      - (<mishap>|ocurri*|produjo|tuvo lugar|sucedió|registr/ó/ado|accidente|siniestro) (!<says> !<day_word> <any>){0,10} [<day_word>]
      - "[<day_word>] (!<says> <any>){0,6} (al|cuando) (!<says> <any>){0,10} <mishap>"
  - cue: statement_day
    scope: [0, 0]
    labels: [DATE]
    match: (<says>|hasta) (el|este)? [<day_word>]
  - cue: mishap
    scope: [8, 20]
    match: <mishap>
  - cue: aftermath
    scope: [4, 12]
    labels: [LOCATION]
    match: >-
      hospital/es|trasladad*|evacuad*|llevad/o/os|desviad*|suspendid*|interrump*|retraso/s|cancelad*|autocares|autobuses|sede|vecin/o/a/os
      |natural/es|originari*|residente/s|ciudadano/s|portavoz|embajada
  - cue: cause
    scope: [12, 14]
    labels: [CAUSE]
    match: <blames>
  - cue: trouble
    scope: [0, 5]
    labels: [CAUSE]
    match: por|tras|sufri*|present/ó|detect*|report/ó|registró|comunicó|avis*
  - cue: ruled_out
    scope: [0, 8]
    labels: [CAUSE]
    match: descart/ó/ado/aron|niega|negó|desmintió
  - cue: earlier_accident
    scope: [40, 40]
    crosses: true
    match:
      - ^ (en|el|a (principios|finales|comienzos) de) pasado? (<month>|<year_digits>|año|mes|<two_digits> de <month>)
      - (en|desde|de) <year_digits>|(año|mes) pasado|pasado (año|mes)|hace <word>{1,2} (año/s|mes/es|semana/s)
      - (otro|anterior|último) (accidente|siniestro|descarrilamiento|choque)|(accidente|siniestro|suceso) (similar|parecido)
  - cue: overall
    scope: [0, 0]
    labels: [DAMAGES]
    match: (asciende/n|ascendió|eleva/n|elevó|elevaron|sube/n|subió|suman|aumenta/n|aumentó|total|saldo|balance) ~6 [<count>]
  - cue: no_casualty
    scope: [5, 1]
    labels: [DAMAGES, PEOPLE]
    match: <trapped>|<unhoused>|evacuad/os/as|desalojad/os/as|detenid/os/as
  - cue: aboard
    scope: [6, 8]
    labels: [PEOPLE, DAMAGES]
    match: <carries>

  # Signs of a text that reports no new accident
  - cue: commemoration
    match: aniversario|conmemor*|homenaje|ceremonia|recuerda/n|recordaron|memoria|años después
  - cue: court
    match: juicio|tribunal|juez|audiencia|sentencia|conden*|absuel*|procesad*|indemniz*|demanda/s|informe (final|definitivo)
  - cue: measure
    match: medida/s|norma/s|plan|proyecto|invertir*|inversión|contrato|estudio|estadísticas|campaña|huelga|sindicato/s|prevenir|prevención|bolsa
  - cue: false_alarm
    match: simulacro|ejercicio|falsa|amenaza|secuestr*
  - cue: culture
    match: película/s|filme|novela|libro|documental|actor|actriz
  - cue: other_vehicle
    match: autobús|autocar|barco/s|buque/s|pesquero/s|transbordador|ciclista

# Train accidents in Spanish, on top of ../languages/es.yml. docs/patterns.md explains the syntax.
include: [accidents, names.yml]

words:
  mishap: >-
    (se)? descarril*|choc/a/an/ó/aron/ar/ado/ara/aran|choque|colisi/ón/ona/onan/onó/onaron/onar/onado|arroll*|atropell*|embist*|embestid/o/a|embestir
    |volc/ó/aron/ar/ado|vuelc/a/an/o|volcadura|(se)? estrell/a/ó/aron/ado/ara/arse|(se)? empotr*
    |(se (ha|han)? (sale|salió|salieron|salido)|salirse) de (la|las|los) (vía/s|raíles|rieles)
  train: tren/es|convoy/es|ferrocarril
  service_kind: >-
    de? (pasajeros|viajeros|carga|mercancías|cercanías|alta velocidad|largo recorrido|larga distancia|media distancia)|expreso/s|rápido|regional/es
    |suburbano/s|urbano|interurbano|carguero|nocturno|correo|turístico|eléctrico|ligero|bala|mixto|militar|minero|petrolero|cañero|cisterna
    |subterráneo|metropolitano|local|de (mantenimiento|obras)|<named_kind>
  named_kind: talgo|alvia|ave|tgv|intercity|euromed|altaria|avant|eurocity
  quote: '"|“|”|«|»|''|‘|’'
  brand: <name>|méxico|chile|españa|madrid|estado|nacional/es|san|santa|norte|sur
  part_of_vehicle: >-
    vía/s|riel/es|raíl/es|carril/es|aguja/s|cambio de (agujas|vías)|señal/es|señalización|semáforo/s|eje/s|catenaria|barrera/s|durmientes|traviesas|enganche
  not_a_name: renfe|ferromex|metro|talgo|línea|ferrocarril/es|cercanías

rules:
  - {label: EVENT_TYPE, match: <mishap>}
  - label: EVENT_TYPE
    kind: unsure
    match: (se)? impact/a/ó/ado/aron|alcance|golpe/a/ó/ado|arrastr/ó/ado|cayó|cae/r|precipit/ó/arse|se incendi/a/ó|incendiarse|explot/a/ó

  - {label: TRAIN, match: <train> <service_kind>}
  - label: TRAIN
    kind: bare
    match:
      - <named_kind>|tranvía|funicular|automotor|ferrobús|monorraíl|metro|locomotora|expreso
      - (un|el|otro|dos) [mercancías|cercanías|carguero|regional]
      - otro [de (carga|pasajeros|viajeros|mercancías)]

  - {label: OPERATOR, priority: 2, match: <known_railway>}
  - label: OPERATOR
    kind: shaped
    priority: 1
    match:
      - (empresa de)? ferrocarriles (<of_the>? <brand>){1,3}|ferrocarril del <name>
      - sistema de transporte colectivo|<name>{1,2} (railway/s|railroad|rail)
  - label: OPERATOR
    kind: unsure
    match: (compañía|empresa|operador/a|concesionaria|operad/o/a por) (ferroviaria|estatal|!<name> !<of_the> <word>){0,2} <quote>? [<brand>{1,3} (<of_the> <brand>{1,2})?]

  - label: LINE
    priority: 1
    match:
      - línea (<two_digits>|(c|r|l|<name>) <two_digits>|roja|azul|verde|amarilla|naranja|de la costa|b|d)
      - la bestia|chepe|transiberiano|<name>{1,3} (express|limited)
      - (línea|ramal|ferrocarril) (sarmiento|mitre|roca|san martín|belgrano|urquiza)
  - label: LINE
    kind: unsure
    match: (<train>|expreso|rápido|talgo|conocido como|llamado|denominado) <quote> [(el|la)? <word>{1,4}] <quote>

  - label: CAUSE
    kind: rail
    priority: 1
    match:
      - (error|cambio) de (agujas|vías)|piedras caídas
      - exceso de velocidad|velocidad (excesiva|inadecuada)|excesiva velocidad|demasiado rápido
      - (desprendimiento|deslizamiento|corrimiento|hundimiento) (de (tierra/s|rocas|piedras)|del terreno)?|deslave|alud|avalancha|inundaci*|riada|reblandecimiento
      - (derrumbe|hundimiento|colapso) (de un|del) puente|árbol caído|caída de (un árbol|tensión|rocas)
      - robo de (un|una|las|los)? <word>
      - (intent*|trat/ó/ar de|quiso|querer)? ganar/le (el paso|al tren)
      - (no respet*|salt/ó/arse/ado|ignor*|rebas/ó/ar) (el|la|las|los|un|una) (señal/es|semáforo|barrera/s|alto|stop)|no hizo alto|sin percatarse|no se percató
      - (cruz/aba/ar/ó/aban|caminaba) (por)? las vías|lugar no (autorizado|habilitado|permitido) (para <word>)?
      - barreras estaban? (bajadas|bajas|levantadas|abiertas)
      - (vía/s|rieles|raíles) (estaba/n)? en (mal estado|malas condiciones)|(atrapad/o/a|detenid/o/a|parad/o/a) (en|sobre) (la|las) vía/s

  - cue: vehicle
    match: <train>|locomotora|vagón/es|metro|tranvía|ferroviari/o/a
  - cue: disruption
    scope: [8, 10]
    labels: [OPERATOR, LINE, TRAIN]
    match: suspend*|suspensión|retraso/s|demora/s|cancel*|interru*|desvi*|restablec*|afect*
  - cue: other_vehicle
    match: avión|avioneta

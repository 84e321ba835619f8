# Buildings, evacuations, losses and secondary hazards in Spanish, for `include: [casualties, impact]`.
words:
  # Buildings
  premises: >-
    casas|viviendas|edificios|inmuebles|construcciones|edificaciones|estructuras|hogares|residencias|apartamentos|chozas|predios
    |escuelas|colegios|planteles|hospitales|iglesias|mezquitas|templos|comercios|locales|hoteles|habitaciones|domicilios|moradas|bloques|departamentos|monumentos
  premises_kind: "!<were> !<came_down> !<harmed> !(y|e|o|que|no|con) <word>"
  counted_premises: <count> (las|los|sus)? <premises> ((y|e|o|,) (<figure>|<numeral>)? <premises>){0,2}
  wholly: completamente|totalmente|parcialmente|seriamente|severamente|prácticamente|por completo|más|declarad/os/as
  aside: <premises_kind>{1,6}|, (!<figure> <word>){1,7} ,
  came_down: >-
    destruid/o/os/as|derrumb/aron/ado/ados/adas|desplom/aron/ado/ados/adas|colaps/aron/ado/ados/adas/an|derruid/os/as|derribad/os/as
    |arrasad/os/as|demolid/os/as|devastad/os/as|destrozad/os/as|caíd/o/os/as|cayeron|hundi/eron/dos/das|(vinieron|venido) abajo|en ruinas|en el suelo
    |inservibles|aplastad/os/as|sepultad/os/as|reducid/os/as a (escombros|ruinas)|(con)? (pérdida|daño/s) total/es|con colapso !parcial
  brings_down: >-
    destru/yó/ye/yeron/ido/yendo|derrib/ó/a/aron/ado/ara|asoló|consumió|hundi/eron/do|(echó|vinieron|venido) abajo|derrumb/ó/aron|arras/ó/aron/ado|tumbó|colaps/ó/aron|desplomaron|cayeron
    |(derrumbe|derrumbamiento|colapso|desplome|destrucción|caída|hundimiento) total? de|(dejó|quedaron|resultaron) (destruid/os/as|arrasad/os/as)
  harmed: >-
    dañad/o/os/as|dañaron|afectad/os/as|averiad/os/as|agrietad/os/as|cuartead/os/as|deteriorad/os/as|inhabitables|reparables|cuartearon|agrietaron|semidestruid/os/as
    |parcialmente (destruid/os/as|colapsad/os/as)|(sufri/eron/do|presenta/n/ron|registra/n/ron|tienen|con) <word>{0,3} (daño/s|grietas|rajaduras|cuarteaduras|afectaci/ón/ones|desperfectos|averías|fisuras)
    |<came_down> (o|y) <were>? <wholly>? (dañad/os/as|afectad/os/as|averiad/os/as)
  harms: >-
    dañ/ó/aron/ado/ando (o destruyó)?|afect/ó/aron/ado a?|averió|<brings_down> (o|y) dañ/ó/aron
    |(daños|afectaciones|grietas|desperfectos|destrozos) <word>{0,3} (en|a)|(quedaron|resultaron) (dañad/os/as|afectad/os/as)|sufrieron daños

  counted: {destruid/os/as|colapsad/os/as: buildings_destroyed, dañad/os/as|averiad/os/as: buildings_damaged, evacuad/os/as: evacuated}

  # People
  some_people: "!(!<round> un/a !<person> !millón) <who>"
  moved_out: >-
    evacuad/o/os/as|desalojad/o/os/as|evacuaron|evacuar|reubicad/os/as|(abandonar|abandonaron|abandonado|dejar) sus (casas|hogares|viviendas)
  sheltered: >-
    albergad/os/as|alojad/os/as|realojad/os/as|refugiad/os/as|refugiaron
    |(trasladad/os/as|viven|duermen|pasaron la noche|acogid/os/as)? (en|a) (los|<figure>)? (albergues|refugios|campamentos|alojamientos|centros de (evacuación|acogida))

  # Money
  money_scale: {m: 1000000, millardo/s: 1000000000, billón/es|billones: 1000000000000}
  currency:
    us \$|usd|dólar/es (estadounidenses)?: USD
    €|euro/s: EUR
    £|libras esterlinas: GBP
    yenes: JPY
    yuanes: CNY
    peseta/s: ESP
    nuevos? soles: PEN
    sucres: ECS
    quetzales: GTQ
    bolívares: VES
    bolivianos: BOB
    ₡: CRC
    dírhams: MAD
    pesos mexicanos|mxn: MXN
    pesos chilenos|clp: CLP
    pesos colombianos|cop: COP
    # A name that several countries use is settled by the country of the text.
    \$|peso/s: {MX: MXN, CL: CLP, CO: COP, AR: ARS}
    rupias: {IN: INR, PK: PKR, NP: NPR, LK: LKR, ID: IDR}
    liras: {TR: TRY, IT: ITL}
    colones: {CR: CRC, SV: SVC}
  money_range: entre los? low=(<figure>|<numeral>) (<large>|<money_scale>)? y los?|low=(<two_digits>|<long_digits>|<decimal>) (a|o|-)

rules:
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <aside>? (<were>|<wholly>){0,5} !<harmed> <came_down>
      - <brings_down> <wholly>? (otras|otros)? <counted_premises> !(<were>{0,3} <harmed>)
      - <count> (el número de|las|los) <premises> <wholly>? !<harmed> <came_down>
      - (número|cifra) de <premises> <came_down> ~8 <reaches> [<count>] !<unit>
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <aside>? (<were>|<wholly>){0,5} <harmed>
      - <harms> <wholly>? (otras|otros)? <counted_premises>
      - <count> (el número de|las|los) <premises> <wholly>? <harmed>
      - (número|cifra) de <premises> <harmed> ~8 <reaches> [<count>] !<unit>
  # The buildings are named once: "200 casas destruidas y 3.000 dañadas".
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match: <premises> ~16 [!(!<round> un/a/o) <count> (ellas|ellos)? (<were>|<wholly>){0,4} !<harmed> <came_down>]
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match:
      - <premises> ~16 [!(!<round> un/a/o) <count> (ellas|ellos)? (<were>|<wholly>){0,4} !afectados <harmed>]
      - <premises> ~12 [<harms> (otras|otros) <count> más?] !<people>

  - label: PEOPLE
    slot: evacuated
    normalize: count
    with: {least: 2}
    priority: 0.5
    match:
      - <some_people> (<premises_kind>{1,6})? (<were>|ser|tuvieron|tenido|debieron|debido|obligad/os/as a){0,5} <moved_out>
      - (evacu/ar/ó/aron/ado/an/ados/adas|desaloj/ar/ó/aron/ado/ados/adas|(evacuación|desalojo) preventiva? de) a? <count> <people>
      - (número|cifra) de personas? evacuad/os/as ~8 <reaches> [<count>] !<not_a_toll>
  - label: PEOPLE
    slot: [evacuated, homeless]
    normalize: count
    with: {least: 2}
    kind: sheltered
    priority: 0.5
    match:
      - <some_people> <were>{0,5} <sheltered>
      - (alojado|albergan|alberga|acogen|realojar) a <count> <people>

  - label: MONEY
    slot: loss
    normalize: money
    priority: 1
    match:
      - <bound>? <money_range>? <amount> <money_scale>? de? <currency>
      - <bound>? <currency> <amount> <money_scale>? (de? <currency>)?

  - label: HAZARD
    slot: landslide
    with: {value: true}
    priority: 1
    match: >-
      deslizamiento/s|deslave/s|alud/es|avalancha/s|huaico/s|huayco/s|derrubios|(corrimiento/s|desplazamiento/s) de tierra/s
      |(desprendimiento/s|caída/s|derrumbe/s|desgajamiento/s) de (tierra/s|roca/s|piedras|ladera/s|cerro/s|lodo|taludes)|remoción en masa
  - label: HAZARD
    slot: landslide
    with: {value: true}
    kind: unsure
    priority: 1
    match:
      - "[desprendimiento/s] !de|roca/s desprendida/s|desgaj*"
      - "[derrumbe/s|desprendimiento/s] <word>{0,5} (carretera/s|vía/s|camino/s|ruta/s|autopista/s|cerro/s|montaña/s|ladera/s)"
      - (carretera/s|vía/s|camino/s|ruta/s|autopista/s) <word>{0,8} [derrumbe/s|desprendimiento/s]
  - label: HAZARD
    slot: fire
    with: {value: true}
    priority: 1
    match: <!contra incendio/s|incendi/ó/aron/ado/ada/ados/adas|llamas|<!(de|abrió|abrieron) <!(alto el) fuego/s !artificiales|ardi/ó/eron/endo

  - cue: cost
    scope: [10, 14]
    labels: [MONEY]
    match: daño/s|pérdida/s|costo/s|coste/s|costar/á/ía|costó|reconstru*|reparaci*|perjuicios|destrozos|factura
  - cue: insured
    scope: [8, 12]
    labels: [MONEY]
    match: asegurad*|seguros|reasegur*|póliza/s
  - cue: aid_money
    scope: [10, 14]
    labels: [MONEY]
    match: >-
      a disposición|cooperación|ofrece/n|ayuda/s|don/ó/a/an/ar/ará/ado/aron|donaci*|donativo/s|préstamo/s|crédito/s|fondo/s|presupuesto|subsidio/s|destin*|recaud*
      |aport*|asign*|ofreci*|asistencia|prometi*|entreg*|aprob*
  - cue: market_money
    scope: [10, 12]
    labels: [MONEY]
    match: acciones|bolsa|barril|precio/s|beneficios|ganancias|ventas|pib|salario/s|(al|por) (día|mes|año)
  - cue: set_off
    scope: [4, 8]
    labels: [HAZARD]
    match: provoc*|caus*|desencaden*|ocasion*|origin/ó/aron|gener/ó/aron|desat/ó/aron|bloque*|sepult*
  - cue: risk
    scope: [4, 10]
    labels: [HAZARD]
    match: riesgo/s|peligro|amenaza/s|advirti*|evitar|prevenir|lluvia/s|monzón

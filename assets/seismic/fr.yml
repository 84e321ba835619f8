# Earthquakes in French, on top of ../languages/fr.yml. docs/patterns.md explains the syntax.
include: [casualties, impact]

words:
  quake: >-
    (mini|micro|méga)? séisme/s|microséisme/s|tremblement/s de terre
    |(secousse/s|épisode/s|essaim/s|événement/s|évènement/s|crise) (sismique/s|tellurique/s)
  not_a_name: séisme/s|tremblement|secousse|tsunami|magnitude|bilan|profondeur|latitude|longitude|heure|date|épicentre|localisation|utc|urgent|mlv

  other_killer: vague de (froid|chaleur)|inondation/s|crue/s|ouragan|typhon|cyclone|tempête|intempéries|choléra|guerre|bombardement/s|fusillade

  # Measures
  scale:
    richter: Richter
    (magnitude)? (de|du) moment|mw|m w: Mw
    ml|mlv: ML
    mb: mb
    md: Md
  on_scale: >-
    degré/s? (de magnitude)? ((sur|à|de|selon) (l'|une))? (échelle ouverte? (de|du)?)? <scale>
  strength: number=<digit> , tenths=<digit> !(<unit>|<person>|<dead>|<hurt>)|number=(<decimal>|<two_digits>|!un/e <numeral>)
  magnitude_link: >-
    de|d'|à|a|été|est|était|environ|estimé/e|évalué/e|mesuré/e|préliminaire|locale|serait|aux|alentours|autour|supérieure/s|provisoire
    |initiale/ment|atteint|atteignant|plus|moins|au|près|comprise/s|entre|révisée|proche|voisine|:|\=|\(|s'élève
  intensity_scale: {mercalli|mercalli modifiée: Mercalli, msk: MSK, ems: EMS, shindo|japonaise|nippone: shindo}
  grade: (ii|iii|iv|v|vi|vii|viii|ix|x|xi|xii){1,2}|<two_digits> (supérieur|inférieur|plus|moins|\+)?
  time_unit: {seconde/s: 1, minute/s: 60}
  north_south: {nord|n: 1, sud|s: -1}
  east_west: {est|e: 1, ouest|o|w: -1}
  degrees: °|degré/s

  # Alerts
  alert: alerte/s|avis|risque/s|menace/s|mise/s en garde|avertissement/s|danger|vigilance
  wave: tsunami/s|raz de marée
  alert_for: (d'alerte)? (au|aux|de|d'|à un|d'un)? <word>? <wave>
  lifted: levé/e/es/r|lève|annulé/e/es/r|annule|levés|annulés|retiré/e/s/es|suspendu/e|fin de|pris fin|terminé/e

rules:
  - {label: EVENT_TYPE, match: <quake>, kind: quake, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: secousse/s, kind: tremor, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: réplique/s, kind: aftershock, with: {value: aftershock}, priority: 2}
  - {label: EVENT_TYPE, match: <wave>, kind: tsunami, with: {value: tsunami}, priority: 2}
  - label: EVENT_TYPE
    match: (terre/s|sol) <word>{0,5} (tremblé|trembler|tremblait)|trembler la terre|ça a <word>? tremblé
    kind: quake
    with: {value: earthquake}
    fallback: true
  # An agency's headline has no word for the quake: "M 3,2 - 5 km au sud de Pau".
  - label: EVENT_TYPE
    match: ^ [m|mw|ml|mlv|magnitude] :? <decimal> (-|,|<figure>|<name>|proche|près|à)
    kind: [quake, bulletin]
    with: {value: earthquake}
    priority: 2
    fallback: true
  - mask: true
    priority: 3
    match: centre <word>{0,2} d'alerte <word>{0,2} <wave>

  - mask: true  # a magnitude that the text denies
    priority: 1
    match: (pas|non) (de|d'une)? [magnitude de? <digit>|(magnitude de?)? <decimal>] ~3 mais
  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - magnitude/s <scale>? <magnitude_link>{0,5} <strength> !<unit> <on_scale>?
      - <strength> <on_scale>
      - <strength> degré/s? de magnitude
      - (<quake>|secousse|réplique) (de|d'une (force|puissance|intensité) de|de force) [<strength>] !<unit> !<person>
      - (m|<scale>|mag .?) (:|\=)? number=<decimal> !<unit>
      - ^ (m|mw|ml|mlv|magnitude) :? [number=<decimal>]
  - label: MAGNITUDE
    normalize: number
    with: {least: 1, most: 9.9}
    kind: bare
    priority: -1
    match:
      - "[number=<decimal>] !<unit> !million/s !<degrees>"
      - magnitude ~25 (à|et|contre) [number=<digit>] (.|,|\)|par|selon|$)

  - label: DEPTH
    normalize: number
    with: {most: 800, places: 1}
    match:
      - (profondeur|prof .?) (<magnitude_link>|faible|seulement|relativement|quelque|,|\(){0,5} <distance>
      - peu profond/e (,|\(|:) (à|environ){0,2} [<distance>] !(au|à|de|d'|du|des)
      - <distance> (seulement|environ)? (de (profondeur|fond)|de la surface|sous (la surface|terre|la terre|le sol|la mer|le niveau|le plancher|le fond|les fonds))
      - (hypocentre|foyer|profondeur) <word>{0,5} [<distance>] !(au|à|de|d'|du|des)
      - (profond|superficiel) (de|\(|,)? <distance>

  - label: GEO_COORD
    normalize: coordinates
    priority: 1
    match:
      - >-
        lat=<figure> <degrees>? (lat_minutes=<two_digits> (minutes|'|′))? (de? latitude)? <north_south> (et|,|;|-|\/){0,2} (à|par|de)?
        lon=<figure> <degrees>? (lon_minutes=<two_digits> (minutes|'|′))? (de? longitude)? <east_west>
      - >-
        (latitude|lat) (de|:|\=|.)? lat_minus=-? lat=<figure> <degrees>? <north_south>? (et|,|;|\/)? (une|la|de)? (longitude|long|lon) (de|:|\=|.)?
        lon_minus=-? lon=<figure> <degrees>? <east_west>?

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <count> (survivants|rescapés) <were>{0,3} (retrouvés|localisés)|(retrouvé|retrouver) [<count> (survivants|rescapés|<people> vivant/s/e/es)]
      - >-
        !(<count> (corps|cadavres|dépouilles|<of>? (ans|années|mois)))
        <who> (<were>|pu|être){0,5} (secouru/s/e/es|sauvé/s/e/es|(extrait/s/e/es|sorti/s/e/es|dégagé/s/e/es|retiré/s/e/es|retrouvé/s/e/es) vivant/s/e/es
        |(extrait/s/e/es|sorti/s/e/es|dégagé/s/e/es) des décombres)
      - (secouru|sauvé|sauver|dégagé|extrait|sorti) <count> <people>
  - label: PEOPLE
    slot: affected
    normalize: count
    match:
      - <count> <people> <were>{0,4} (affecté/s/es|touché/s/es|concerné/s/es)
      - (affecté|affectant|touché|affecte) <count> <people>
  - label: DURATION
    normalize: number
    with: {most: 600}
    match:
      - (duré/e|dure|durer|pendant|durant|tremblé|long/ue) (!<round> !<numeral> <word>){0,3} [(<round> de|<amount>) <time_unit>]
      - (secousse|séisme) (de|d') <bound>? [(<amount>|<round> de) <time_unit>]
  - label: INTENSITY
    priority: 1
    match:
      - (intensité|niveau|degré)? <of>? value=<grade> degré/s? (sur|de) l'échelle (de|d'intensité)? (sismique)? <intensity_scale>
      - intensité (maximale|épicentrale|ressentie|de|à|,){0,3} value=(iii|iv|v|vi|vii|viii|ix|x|xi){1,2}
  - label: ALERT
    with: {value: lifted}
    priority: 2
    match:
      - "[<alert>] <alert_for> ~18 <lifted>"
      - <lifted> <word>{0,3} [<alert>]
      - "[alerte] <word>{0,5} <lifted>"
  - label: ALERT
    with: {value: none}
    priority: 1
    match:
      - (aucun/e|pas|sans|ni|écarté|écarte|écartant|exclu|exclut) <word>{0,5} [<alert>] <alert_for>
      - (aucune|sans déclencher d'|pas (émis|déclenché|lancé) d') [alerte]
      - "[<alert>] <alert_for> <word>{0,4} (écarté/e|exclu/e)"
      - aucun <wave> <word>{1,3} [attendu|prévu|craindre]
  - label: ALERT
    with: {value: issued}
    match:
      - "[alerte/s|avis|avertissement|mise/s en garde] <alert_for>"
      - (émis|déclenché|lancé) une [alerte]

  - cue: agency
    scope: [25, 25]
    crosses: true
    labels: [MAGNITUDE]
    detail: agency
    match:
      - usgs|csem|emsc|rénass|bcsf|ingv|jma|afad|bmkg|cea|ldg|geonet|gfz|craag|phivolcs|ipgp|cenc|ign|ovsg|ovsm
      - >-
        (institut|agence|service|centre|observatoire|bureau|réseau) <word>{0,3}
        (géologique/s|géophysique|sismologique/s|sismologie|sismique|météorologique|géologie)
        (américain/e|national/e|français/e|japonais/e|euro méditerranéen|européen|des états unis|du japon)?
  - cue: bulletin
    match: (magnitude|profondeur|latitude|localisation|épicentre|heure) (:|\=)|<date_digits> à? <clock_digits>
  - cue: struck
    scope: [5, 10]
    match: >-
      frappé/e/s/es|frappe|secoué/e/s/es|secoue|touché/e/s/es|touche|survenu/e/s|survient|produit/e|eu lieu|ébranlé/e
      |enregistré/e/s/es|tremblé|tremble|dévasté/e|ravagé/e|endeuillé|détecté/e
  - cue: epicentre
    scope: [0, 25]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: épicentre/s|hypocentre|foyer|localisé/e|au large
  - cue: reached
    scope: [0, 2]
    labels: [LOCATION]
    match: <alert> <alert_for> (pour|en|au|aux|à|sur)
  - cue: felt
    scope: [2, 25]
    match: ressenti/s/e/es|perçu/e|senti/e|jusqu'(à|au|en)|jusque
  - cue: rescue
    match: secours|secouriste/s|sauveteur/s|pompiers|survivant/s|rescapé/s|décombres|recherches|évacué/s/es
  - cue: panic
    match: panique|réveillé/s/e|peur|frayeur|habitants|témoin/s|internautes
  - cue: aid
    scope: [8, 12]
    match: aide|envoyé/e/s|envoyer|envoi|solidarité|condoléances|don/s|humanitaire/s
  - cue: geology
    match: plaque/s|faille/s|tectonique/s|ceinture de feu|sismicité|(activité|zone/s|risque/s) sismique/s|subduction
  - cue: volcano
    match: volcan/s|éruption/s|lave|volcanique/s
  - cue: other_disaster
    match: >-
      explosion/s|incendie/s|inondation/s|ouragan|typhon|cyclone|tempête|attentat/s|tornade|avalanche|épidémie
      |choléra|coronavirus|covid|crash|turbulences|bombardement/s|guerre|attaque/s
  - cue: figurative
    scope: [3, 3]
    match: >-
      politique/s|électoral/e|élection/s|parti/s|scrutin|véritable|vrai|médiatique|économique|financier|boursier
      |social|judiciaire|virtuel|battu|football|match|club|démission|scandale|candidat/s/e|vote|onde de choc|comme un|tel un|effet d'un
  - cue: commemoration
    match: anniversaire|commémor*|hommage|cérémonie/s|souvien*|minute de silence|mémorial|jour pour jour
  - cue: rebuilding
    match: reconstru*|procès|tribunal|condamné/s|indemnis*|chantier/s|centrale|nucléaire/s|assurance/s
  - cue: drill
    match: exercice/s|simulation/s|simul*|scénario|fictif|entraîne/nt/ment|prévention|parasismique/s|antisismique/s|normes
  - cue: study
    match: étude/s|chercheur/s|scientifique/s|revue|prédire|prévoir|probabilité/s|découverte|mars insight|théorie
  - cue: culture
    match: film/s|roman|livre|série/s !de|album|exposition|spectacle|documentaire|acteur/s|actrice|chanteur|cinéma

  # What kind of story it is
  - cue: breaking
    match: urgent|alerte info|flash|dernière minute|vient (de|d') (se produire|frapper|secouer|être)|dans l'immédiat|avez vous (ressenti|senti)|à l'instant
  - cue: known_quake
    scope: [1, 2]
    match:
      - (après|depuis|par|dans|lors du|suite au|lendemain du) (le|ce)? (!un/e <word>)? <quake>
      - (victimes|sinistrés|rescapés|survivants|bilan|zone/s|conséquences) du <word>? <quake>|post <quake>
  - cue: day_of_a_quake
    scope: [0, 0]
    labels: [DATE]
    match:
      - (<quake>|et (le|du)? <wave>) (de|du|d'|survenu (le|ce)?) ce? [<weekday>|<relative_day>|<calendar_day>]
      - a (frappé|secoué|touché|tremblé|dévasté|ravagé) (!<weekday> <word>){0,8} ,? (le|ce)? [<weekday>|<calendar_day>]
  - cue: day_of_an_update
    scope: [0, 16]
    labels: [DATE]
    match: point de situation|(dernier|nouveau) bilan
  - cue: search
    match: >-
      (sorti/s/e/es|extrait/s/e/es|retrouvé/s/e/es) (vivant/s/e/es|des décombres)|chiens|signe/s de vie|course contre la montre|miracle|miraculé/s/e/es
      |espoir/s|(équipe/s|opération/s) de (secours|sauvetage|recherche/s)|fouill*|déblai*|déblay*
  - cue: donation
    match: don/s|collecte/s|cagnotte/s|bénévole/s|caritati*|comment aider|appel aux|vivres|couvertures|convoi/s|ong|fret|débloqu*
  - cue: funeral
    match: funérailles|obsèques|enterr*|inhum*|deuil|cercueil/s|veillée/s|fosse/s commune/s|crémation/s|en berne|morgue/s|pleure/nt
  - cue: solidarity
    match: solidarité|solidaire/s|condoléances|compassion|sympathie|prière/s|prie|attristé/e|bouleversé/e|pensées|soutien|propos/e/é (son|leur) aide
  - cue: nationals
    scope: [6, 10]
    match: >-
      ressortissant/s/e/es|compatriote/s|expatrié/s|diaspora|rapatri*|consulat|ambassade|quai d'orsay|affaires étrangères
      |(<figure>|<numeral>|des|aucun|de) (français/e/es|belge/s|canadien/s)|leurs proches|originaire/s
  - cue: of_nationals  # a count that is one country's share
    scope: [0, 0]
    labels: [DAMAGES]
    match: <count> (de nos|<word>)? (ressortissant/s/e/es|compatriote/s|étrangers|français/e/es|belge/s|suisse/s|canadien/s)
  - cue: response
    match: >-
      visite|(s'est|se) (rendu/e|rend|rendra)|état (d'urgence|de catastrophe)|catastrophe naturelle|décret|parlement|critiqu*|colère|polémique|pillage/s
      |couvre feu|arrêtés|promoteurs|rouvr*|réouverture|tentes|épidémie/s|relogement
  - cue: explainer
    match: ce (que l'on|qu'on|qu'il faut) (sait|savoir)|que faire|^ (pourquoi|comment)|décryptage|en images|on vous explique|vrai ou faux|\?
  - cue: forecast
    scope: [8, 16]
    match: >-
      (pourrai/t/ent|risquerai/t/ent) (tuer|faire|causer|provoquer|frapper|survenir|détruire)|ferai/t/ent|tuerai/t/ent|pire scénario|probabilité/s|big one
      |(prochaines|d'ici) <amount>? (ans|années|décennies)|projection/s|prédi*|prévision/s|modélis*
  - cue: false_alarm
    scope: [15, 20]
    match: >-
      fausse/s (alerte/s|information/s|nouvelle/s)|faux <quake>|canular|intox|infox|rumeur/s|par erreur|erroné/e|bug|message de test|démenti/t/e|dément
      |aucun <quake> (n'|ne)|pas (eu)? de <quake>|jamais eu lieu

  # Whose toll it is
  - cue: sequence
    scope: [8, 14]
    labels: [DAMAGES, PEOPLE]
    match: (deux|trois|les|des|ces|série de) (séismes|tremblements de terre|secousses)|double <quake>|cumulé|et ses répliques|depuis le premier
  - cue: recalled
    scope: [0, 8]
    labels: [DAMAGES, PEOPLE, MONEY]
    match: (précédent/s/e <quake>|<quake> précédent/s) ,? qui
  - cue: main_shock
    scope: [6, 20]
    match: (<quake>|secousse|choc) (principal/e|initial/e|précédent/e|de la semaine dernière)|(premier|première|précédent/e) (<quake>|secousse)
  - cue: blamed_on_other
    scope: [0, 3]
    labels: [DAMAGES]
    match: <other_killer> qui? <were>{0,3} (tué|tue/nt|fait|font|causé)
  - cue: blamed_on_other
    scope: [1, 0]
    labels: [DAMAGES]
    match: (dans|par|lors) (de|des|du|d')? (les|le|la|l'|un/e)? <other_killer>
  - cue: joint_cause
    scope: [0, 0]
    labels: [EVENT_TYPE]
    match: >-
      (<quake>|<wave>) (et|,|a (provoqué|déclenché)) <word>{0,3} <other_killer>
      |<other_killer> (et|<word> par) <word>{0,2} (<quake>|<wave>)
  - cue: other_cause
    scope: [6, 12]
    labels: [DAMAGES, PEOPLE, MONEY, HAZARD]
    match: >-
      vague de (froid|chaleur)|canicule|inondation/s|crue/s|ouragan/s|typhon/s|cyclone/s|tempête/s|tornade/s|intempéries|sécheresse|famine|choléra
      |épidémie|pandémie|covid|coronavirus|guerre|conflit|combats|bombardement/s|attentat/s|attaque/s|fusillade|émeute/s|crash|éruption|naufrage

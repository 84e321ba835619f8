# Earthquakes in French, on top of ../languages/fr.yml. docs/patterns.md explains the syntax.
words:
  quake: >-
    (mini|micro|méga)? séisme/s|microséisme/s|tremblement/s de terre
    |(secousse/s|épisode/s|essaim/s|événement/s|évènement/s|crise) (sismique/s|tellurique/s)
  not_a_name: séisme/s|tremblement|secousse|tsunami|magnitude|bilan

  # Measures
  scale:
    richter: Richter
    (magnitude)? (de|du) moment|mw|m w: Mw
    ml|mlv: ML
  on_scale: >-
    degré/s? (de magnitude)? ((sur|à|de|selon) (l'|une))? (échelle ouverte? (de|du)?)? <scale>
  strength: number=<digit> , tenths=<digit> !(<unit>|<person>|<dead>|<hurt>)|number=(<decimal>|<two_digits>|!un/e <numeral>)
  magnitude_link: >-
    de|d'|à|a|été|est|était|environ|estimé/e|évalué/e|mesuré/e|préliminaire|locale|supérieure/s|provisoire
    |initiale/ment|atteint|atteignant|plus|moins|au|près|comprise/s|entre|révisée|proche|voisine|:|s'élève
  intensity_scale: {mercalli|mercalli modifiée: Mercalli, msk: MSK, ems: EMS, shindo|japonaise|nippone: shindo}
  grade: (ii|iii|iv|v|vi|vii|viii|ix|x|xi|xii){1,2}|<two_digits> (supérieur|inférieur|plus|moins|\+)?
  time_unit: {seconde/s: 1, minute/s: 60}
  north_south: {nord|n: 1, sud|s: -1}
  east_west: {est|e: 1, ouest|o|w: -1}
  degrees: °|degré/s

  # People
  person: >-
    personne/s|habitant/s/e/es|enfant/s|homme/s|femme/s|fille/s|fillette/s|garçon/s|bébé/s|adulte/s|gens
    |adolescent/s/e/es|touriste/s|élève/s|écolier/s|étudiant/s/e/es|ouvrier/s|mineur/s|villageois|civil/s
    |passant/s|résident/s|riverain/s|ressortissant/s|automobiliste/s|retraité/s/e|randonneur/s|pêcheur/s
    |alpiniste/s|employé/s/e/es|soldat/s|policier/s|secouriste/s|patient/s|détenu/s|*génaire|autre/s|individu/s
  people: >-
    (autre/s|jeune/s|petit/e|seul/e|nouveaux|nouvelles)? <person>
    (âgé/e/s/es|supplémentaires|au moins|au total)? (,? âgé/e? (de|d') <amount> (ans|mois) ,?)?
  who: <count> (<people>|!<dead> !<hurt> !<lost> !<of_the> !<numeral> <word>)?
  were: >-
    ont|a|été|sont|est|avaient|avait|étaient|était|auraient|aurait|seraient|serait|ayant|furent|y|en|se|s'
    |également|aussi|déjà|encore|toujours|alors|ainsi|par ailleurs|au total|en outre|désormais|notamment
    |légèrement|grièvement|gravement|sérieusement|plus ou moins|très|retrouvé/s/e/es|porté/s/e/es|déclaré/s/e/es
    |restent|reste|restaient|demeurent|finalement|officiellement|qui|vu|dû|retrouvent
  dead: mort/s/e/es|tué/s/e/es|décès|décédé/s/e/es
  died: >-
    <dead>|péri/r|périssent|perdu la vie|trouvé la mort|succombé|meurent|meurt|mouraient|périrent|sans vie
    |perdent la vie|trouvent la mort
  hurt: blessé/s/e/es
  lost: disparu/s/e/es
  trapped: >-
    <lost>|enseveli/s/e/es|coincé/s/e/es|piégé/s/e/es|prisonnier/s|prisonnière/s|pris/es/e au piège|enfoui/s/es
    |(manquent|manquaient|manque|manquant/s/es) à l'appel|introuvable/s|bloqué/s/e/es sous|sous les décombres
  unhoused: >-
    sans (abri/s|toit|logis|logement|domicile|foyer|maison)|déplacé/s/es|sinistré/s/es|à la rue
    |relogé/s/es|hébergé/s/es|perdu (leur/s|sa|son) (maison/s|logement/s|toit|domicile|habitation/s|foyer)
    |(privé/s/es de|n'ont plus de) (toit|logement|domicile|maison)|dorment dehors|être relogé/s/es
  reaches: >-
    à|de|d'|atteint|atteindre|dépasse/r|dépassé|désormais|maintenant|est|sont|:|les|la barre des|le cap des
  not_a_toll: <unit>|<month>|<dead>|<hurt>|<lost>|victime/s|<building>|sur|degré/s|million/s|réplique/s

  # Damage
  loss:
    (victime/s|mort/s|décès|tué/s|perte/s (humaine/s|en vies humaines|de vie)|humain/s): deaths
    blessé/s|blessure/s: injured
    disparu/s: missing
    dégât/s|dommage/s|destruction/s|dégradation/s|casse|anomalie/s|désordre/s: damage
  loss_phrase: >-
    <of>? (gros|grave/s|important/s|nouveau/x|nouvelle/s|éventuel/s/les)? <loss>
    (matériel/s|majeur/s|important/s|grave/s|notable/s|significatif/s|apparent/s|sérieux|,? humain/s)?
  none_link: >-
    fait|faire|causé|causer|provoqué|provoquer|occasionné|entraîné|eu|état|signalé|recensé|déploré|constaté
    |connaissance|enregistré|rapporté|relevé|encore|non plus|pour (l'instant|le moment|l'heure)|,|été|toutefois
    |dans l'immédiat|immédiatement|signalement|information/s|rapport|sur|faisant|mention|apparemment|à déplorer
    |avoir|semble t il|a priori|heureusement|qu'|que|ne|on|signale|cependant
  so_far: >-
    pour (l'instant|le moment|l'heure)|dans l'immédiat|à ce stade|encore|jusqu'à présent|signalé/s/e/es
    |premières (informations|constatations)|état|connaissance|rapporté/s/e|a priori|recensé/s/e
  building: >-
    maison/s|bâtiment/s|immeuble/s|habitation/s|logement/s|édifice/s|construction/s|école/s|hôpital|hôpitaux
    |église/s|mosquée/s|temple/s|cathédrale|clocher/s|hôtel/s|pont/s|route/s|mur/s|toit/s|toiture/s|façade/s
    |cheminée/s|plafond/s|vitre/s|vitrine/s|village/s|ville/s|quartier/s|tour/s|monument/s|infrastructure/s
    |bâtisse/s|commerce/s|usine/s|canalisation/s|chaussée/s|tuile/s|structure/s|résidence/s|fenêtre/s|boutique/s
  ruined: >-
    effondré/s/e/es|effondre/nt/r|écroulé/s/e/es|écroule/nt/r|détruit/s/e/es|endommagé/s/e/es|rasé/s/e/es
    |dévasté/s/e/es|ravagé/s/e/es|fissuré/s/e/es|lézardé/s/e/es|éventré/s/e/es|démoli/s/e/es|anéanti/s/e/es
    |inhabitable/s|affaissé/s/e/es|en ruine/s|rayé/s/e/es de la carte|réduit/s/e/es en (poussière|miettes)|abîmé/s/e/es
  broken: tombé/s/e/es|brisé/s/e/es|cassé/s/e/es|fendu/s/e/es|cédé|à terre|fragilisé/s/e/es|soufflé/s/e/es|coupée/s
  wrecking: >-
    détrui*|endommag*|rasant|dévastant|ravageant|démoli*|effondrement/s|écroulement/s|destruction/s|chute/s
  utility: électricité|courant|eau (courante|potable)|lignes téléphoniques|communications|télécommunications

  # Alerts
  alert: alerte/s|avis|risque/s|menace/s|mise/s en garde|avertissement/s|danger|vigilance
  wave: tsunami/s|raz de marée
  alert_for: (d'alerte)? (au|aux|de|d'|à un|d'un)? <word>? <wave>
  lifted: levé/e/es/r|lève|annulé/e/es/r|annule|retiré/e|suspendu/e|fin de|terminé/e

rules:
  - {label: EVENT_TYPE, match: <quake>, kind: quake, with: {value: earthquake}}
  - {label: EVENT_TYPE, match: secousse/s, kind: tremor, with: {value: earthquake}}
  - {label: EVENT_TYPE, match: réplique/s, kind: aftershock, with: {value: aftershock}}
  - {label: EVENT_TYPE, match: <wave>, kind: tsunami, with: {value: tsunami}}
  - label: EVENT_TYPE
    match: (terre/s|sol) <word>{0,5} (tremblé|trembler|tremblait)|trembler la terre
    kind: quake
    with: {value: earthquake}
    fallback: true
  - mask: true
    match: centre <word>{0,2} d'alerte <word>{0,2} <wave> ((du|dans le) pacifique)?

  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - magnitude/s <scale>? <magnitude_link>{0,4} <strength> !<unit> <on_scale>?
      - <strength> <on_scale>
      - <strength> degré/s? de magnitude
      - (<quake>|secousse|réplique) (de|d'une (force|puissance|intensité) de|de force) [<strength>] !<unit> !<person>
      - (m|mw|ml) \=? number=<decimal>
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
      - profondeur (<magnitude_link>|faible|seulement|relativement|quelque|,|\(){0,5} <distance>
      - <distance> (seulement|environ)? (de (profondeur|fond)|sous (la surface|terre|la terre|le sol|la mer|le niveau|le plancher|le fond|les fonds))
      - (hypocentre|foyer) <word>{0,5} [<distance>] !(au|à|de|d'|du|des)
      - (profond|superficiel) (de|\(|,)? <distance>

  - label: GEO_COORD
    normalize: coordinates
    priority: 1
    match:
      - >-
        lat=<figure> <degrees>? (lat_minutes=<two_digits> (minutes|'|′))? (de? latitude)? <north_south> (et|,|;|-|\/){0,2} (à|par|de)?
        lon=<figure> <degrees>? (lon_minutes=<two_digits> (minutes|'|′))? (de? longitude)? <east_west>
      - >-
        latitude (de|:)? lat_minus=-? lat=<figure> <degrees>? <north_south>? (et|,|;) (une|la|de)? longitude (de|:)?
        lon_minus=-? lon=<figure> <degrees>? <east_west>?

  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - <count> (nouveaux|autres|seul)? (<dead>|cadavre/s|victime/s mortelle/s)
      - <who> <were>{0,5} <died>
      - (tué|tuant|tue|tuent|tuer|tuait|tua) <count> <people>?
      - (tué|tuant|tue|tuent) (<some_day>|<relative_day>|sur le coup|au total|au moins) <part>? [<count> <people>?]
      - (mort|décès|coûté la vie|coûtant la vie|coûte la vie) (de|d'|à) <count> <people>?
      - (nombre|bilan|total) (de|des) (morts|décès|tués|personnes (tuées|décédées)) ~25 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: unsure
    match:
      - <count> (nouvelles|autres)? victime/s
      - <count> corps (sans vie)?
      - (bilan|nombre de victimes) ~20 <reaches> [<count> personnes?] (.|,|;|$|\(|à|selon)
  - label: DAMAGES
    slot: injured
    normalize: count
    match:
      - <who> <were>{0,5} <hurt> (léger/s|grave/s)?
      - (blessé|blessant|blesse|blessent) (légèrement|grièvement)? <count> <people>?
      - (nombre|celui) (de|des) blessés ~12 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: <who> <were>{0,4} (hospitalisé/s/e/es|soigné/s/e/es|souffrent de)
  - label: DAMAGES
    slot: missing
    normalize: count
    match:
      - <who> <were>{0,5} <trapped>
      - sans nouvelle/s <of> <count> <people>?
      - (nombre|celui) (de|des) disparus ~12 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: missing
    normalize: count
    priority: -1
    match: <people> <were>{0,4} <trapped>|(enseveli/s/es|coincé/s/es|piégé/s/es|enfoui/s/es) sous
  - label: DAMAGES
    slot: homeless
    normalize: count
    match:
      - <count> (<people>)? <were>{0,5} <unhoused>
      - (laissé|laissant|jeté|jetant|mis) (sans abri|à la rue) <count> <people>?
      - (déplacé|déplaçant) <count> <people>
      - (nombre|celui) (de|des) (sans abri/s|déplacés|sinistrés) ~12 <reaches> [<count>] !<not_a_toll>

  - label: DAMAGES
    normalize: absence
    with: {flags: [damage]}
    kind: absence
    priority: 1
    match:
      - (aucun/e/s|ni|pas|sans|absence|point) <none_link>{0,6} <loss_phrase> (,? (ni|ou|et|,) (aucun/e|pas)? <none_link>{0,2} <loss_phrase>){0,3}
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    match: personne (n'|ne) <were>{1,4} <hurt>
  - label: DAMAGES
    slot: damage
    with: {value: true}
    match:
      - <building> <word>{0,6} <ruined>
      - <building> <were>{0,4} <broken>
      - <wrecking> (<word>|<figure>){0,6} <building>
      - (détruit|endommagé|rasé|dévasté|ravagé|fissuré) (<word>|<figure>){0,5} <building>
      - (important/s|gros|nombreux|lourds|sérieux|graves|énormes|légers|quelques)? (dégâts|dommages) matériels?
      - fissure/s|lézarde/s|fêlure/s|destructions|champ de ruines
      - (coupure/s|panne/s|privé/s/e/es|sans) (de|d')? <utility>
      - <utility> <were>{0,4} (coupé/s/e/es|interrompu/s/e/es|perturbé/s/e/es)
  - label: DAMAGES
    slot: damage
    with: {value: true}
    kind: unsure
    match: décombres|gravats|ruines|<ruined>
    fallback: true

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <count> (survivant/s|rescapé/s)
      - <who> (<were>|pu|être){0,5} (secouru/s/e/es|sauvé/s/e/es|(extrait/s/e/es|sorti/s/e/es|dégagé/s/e/es|retiré/s/e/es)? vivant/s/e/es|(extrait/s/e/es|sorti/s/e/es|dégagé/s/e/es) des décombres)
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
      - (duré/e|dure|durer|pendant|durant|tremblé|long/ue) (<word>|<figure>){0,3} [(<amount>|<round> de) <time_unit>]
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
      - (aucun/e|pas|sans|ni|écarté|écarte|écartant|exclu|exclut) <word>{0,4} [<alert>] <alert_for>
      - "[<alert>] <alert_for> <word>{0,4} (écarté/e|exclu/e)"
  - label: ALERT
    with: {value: issued}
    match: "[alerte/s|avis|avertissement|mise/s en garde] <alert_for>"

  - cue: negated_damage
    match: (n'|ne) <were>{1,2} pas <were>{0,2} <ruined>
    scope: [0, 0]
    slots: [damage]
    detail: value
    with: {value: false}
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
  - cue: source
    scope: [25, 25]
    labels: [DAMAGES]
    slots: [deaths, injured, missing, homeless]
    detail: reported_by
    match: >-
      (selon|d'après|annoncé|indiqué|déclaré|précisé|rapporté|par) (<weekday>|un (nouveau|dernier|premier)? bilan <word>? <of_the>)? (le|la|les|l'|un|une|des)?
      [(autorités|gouvernement|ministère|ministre|police|pompiers|secours|protection civile|sécurité civile|préfecture|gouverneur|maire|président/e|onu|croix rouge|croissant rouge|agence|médias|télévision|responsable/s|armée|premier ministre)
      (local/e/es|locaux|nationale|<of_the> (santé|intérieur|gestion des catastrophes))?]
  - cue: struck
    scope: [5, 10]
    match: >-
      frappé/e/s/es|frappe|secoué/e/s/es|secoue|touché/e/s/es|touche|survenu/e/s|survient|produit/e|eu lieu|ébranlé/e
      |enregistré/e/s/es|tremblé|tremble|dévasté/e|ravagé/e|endeuillé|détecté/e
  - cue: epicentre
    scope: [0, 25]
    match: épicentre/s|hypocentre|foyer|localisé/e|au large
  - cue: felt
    scope: [2, 25]
    match: ressenti/s/e/es|perçu/e|senti/e|jusqu'(à|au|en)|jusque
  - cue: toll
    scope: [0, 20]
    match: bilan/s|décompte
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
      |social|judiciaire|football|match|club|démission|scandale|candidat/s/e|vote|onde de choc|comme un|tel un|effet d'un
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

# Makes of aircraft and airlines, which are written alike in every language.
words:
  maker: >-
    boeing|airbus|mcdonnell douglas|douglas|lockheed martin?|embraer|bombardier|canadair|de havilland canada?|dehavilland|fokker|saab
    |antonov|tupolev|ilyushin|iliushin|yakovlev|sukhoi|sujoi|mikoyan|kamov|cessna|piper|beechcraft|beech|cirrus|mooney|learjet|lear jet
    |gulfstream|dassault|hawker siddeley?|pilatus|socata|dornier|british aerospace|britten norman|fairchild|swearingen|convair|grumman
    |rockwell international?|sikorsky|eurocopter|aerospatiale|agusta westland?|agustawestland|lancair|aero commander|air tractor|xian|harbin
    |tecnam|bellanca|aeronca|avro|vickers|northrop|aermacchi
  # Also ordinary words or surnames, so only with a model after them
  numbered_maker: bell|robinson|hughes|casa|let|mil|shorts|diamond|falcon|challenger|legacy|jetstream|dash|metro|vans
  model_prefix: >-
    a|b|c|f|t|an|tu|il|yak|su|mig|mi|ka|md|dc|atr|crj|erj|emb|dhc|bae|bac|hs|pa|sr|ec|as|aw|uh|ch|ah|mh|hh|oh|kc|mv|cv|av|cn|ma|rj|pc|tbm
    |ssj|ct|rv|f \/ a|l|e|q|r|s
  model_name: >-
    twin otter|otter|beaver|(grand)? caravan|(super)? king air|bonanza|baron|cherokee|seneca|navajo|saratoga|comanche|aztec|cheyenne|malibu
    |skyhawk|skylane|citation|dreamliner|superjet|hercules|black hawk|blackhawk|chinook|apache|osprey|(super)? puma|cougar|sea king
    |(super)? hornet/s|harrier|eurofighter|mirage|rafale|phantom|tucano|islander|bandeirante|aviocar|huey|jet ranger|ecureuil|spitfire
    |flying fortress|fighting falcon|turbo commander|super stallion|concorde|metroliner|transall|alouette
  model_number: (<two_digits>|<long_digits>|<four_digits>|<year_digits>) !<unit> (<long_digits>|11)? (er|max <two_digits>?|neo)?
  model_code: <model_prefix> <model_number>
  # Codes that say "aircraft" without a maker before them
  own_code: >-
    (an|tu|il|yak|su|mig|mi|ka|md|dc|atr|crj|erj|dhc|bae|bac|hs|uh|ch|ah|mh|kc|mv|cn|ct|f \/ a|f|c|b|t) <model_number>
    |a (300|310|318|319|320|321|330|340|350|380|400) !<person> !<unit> <long_digits>?
  aircraft_model: >-
    <maker> (<model_name>|<name> !<model_number>)? (<model_code>|<model_number>)? <model_name>?
    |<numbered_maker> (<model_code>|<model_number>)|<own_code> <model_name>?|<model_name> <model_code>?

  known_airline: >-
    aeroflot|aeromexico connect?|aeromar|aerolineas argentinas|aer lingus|airasia|alitalia|allegiant|asiana|austral|avianca|aviaco|aviateca
    |binter|cathay pacific|conviasa|cubana de aviacion|dhl|easyjet|egyptair|el al|emirates|etihad|eurowings|fedex|finnair|flybe|flydubai
    |garuda|germanwings|iberia|icelandair|indigo|interjet|jetblue|jetstar|klm|lacsa|ladeco|latam|lufthansa|mexicana de aviacion|merpati
    |metrojet|pan am|qantas|ryanair|sabena|satena|saudia|skywest|spanair|spicejet|swissair|swiftair|taca|taesa|transaero|transasia|transavia
    |twa|usair|utair|varig|vasp|viasa|vivaaerobus|viva aerobus|volaris|vueling|westjet|wizz air|yemenia|virgin (atlantic|america|australia)
    |american eagle|delta connection|united express|royal air maroc|expressjet|airtran|valujet|comair|aeroperu|faucett|lapa|tame
  # Words that patterns name elsewhere, which `<name>` therefore no longer matches
  airline_word: >-
    <name>|<known_airline>|<short_airline>|american|america|british|canada|china|japan|mexico|australia|atlantic|pacific|international|royal|virgin|pan
  short_airline: delta|united|southwest|continental|spirit|frontier|ups|sas|tam|tap|lan|gol|pia

  flight_code: (<digit>? (<name>|<model_prefix>|us|<short_airline>))? (<two_digits>|<long_digits>|<four_digits>|<year_digits>)

# Railways, which are written alike in every language.
words:
  known_railway: >-
    amtrak|metro north railroad?|long island rail road|long island railroad|lirr|(nj|new jersey) transit|mta|septa|mbta|metra|metrolink|caltrain
    |bart|muni|greater anglia|thameslink|cta|wmata|marc|tri rail|sunrail|brightline|csx|bnsf railway?|burlington northern (santa fe)?|union pacific|norfolk southern|conrail
    |southern pacific|canadian (national|pacific) railway?|cn rail|via rail|go transit|kansas city southern|ferromex|ferrosur|ferrovalle|kcsm
    |renfe|feve|fgc|euskotren|rodalies|metrovalencia|sncf|ratp|sncb|nmbs|deutsche bahn|db cargo|sbb|obb|oebb|trenitalia|trenord|eurostar|thalys
    |eurotunnel|pkp intercity?|dsb|tcdd|oncf|sncft|sncc|camrail|prasa|metrorail|transnet|spoornet|jr (east|west|central)|korail|scotrail
    |british rail|virgin trains|arriva|london underground|trenes argentinos|ferrobaires|metrovias|supervia|perurail|queensland rail|kiwirail

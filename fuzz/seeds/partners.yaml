partners:
  - identifier: 00123
    name: Société d'Outillage
    aliases: [5412345000013]
    contacts: ["Order desk <orders@outils.example>"]
    timeZone: Europe/Paris
    holidays: [2027-12-25]
    deadlines: &usual { shipment: D+5, invoice: 30 days }
    tolerances: { price: 2.5 }
    allRules: true
    neverSends: [confirmation]
    destinations: [erp, "https://outils.example/edi"]
  - identifier: NORDIC
    deadlines: *usual
    delivers: { acknowledgments: yes, rejections: at-once }

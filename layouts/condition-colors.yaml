# The colours that imported conditions get. A condition whose name suggests one of the icons takes that colour.
"#c8261c": fire emoticon-angry
"#8b1d24": water bandage heart-broken
"#bd2d7c": heart
"#722aa6": frightened pentagram
"#3a7a14": bottle-tonic-skull emoticon-sick
"#00739a": ear-hearing-off snowflake
"#222226": eye-off skull
"#856800": exhausted
"#b35200": grappled
"#1650c4": paralyzed weather-pouring drowning
"#6b6762": petrified
"#5a3a1c": restrained weight
"#00806b": prone
"#1c2366": unconscious sleep
"#64699f": invisible
"#a8453a": stunned
"#234d2c": entangled
"#5c1f4f": cancel
"#1f4e5f": snail
"#5c6b14": alert-decagram
"#8a5a83": head-question
"#4a3fb5": star-four-points

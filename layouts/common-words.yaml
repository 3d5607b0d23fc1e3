# Common words of each language, by which an import tells the language of a file.
en: the a an and of to is are you your it its if on with for that this or at from has have not can be when while any each
  they their until by in as all no do so per
de: der die das und ist sind du dein deine nicht ein eine einen einem einer mit von zu auf für den dem des oder wenn kann
  kannst bei im sich wird werden hat hast alle bis er sie es aus um
fr: le la les un une des du de et est sont vous votre vos ne pas que qui dans pour sur au aux avec il elle ou si se ses son
  sa ce cette par peut à en tous ni
es: el la los las un una de del y es son tu tus no que en por para con su sus se si al o puede puedes tiene tienes este esta
  lo como cuando hasta a todas
it: il lo la i gli le un una di del della e è sono non che in per con su sui si se o può ha hanno questo alla dei delle nel
  contro
pt: o a os as um uma de do da dos das e é são não que em no na por para com seu sua se ou pode tem você ao contra
nl: de het een en van is zijn je jouw niet dat op te met voor als kan kunt aan bij wordt heeft of tot naar deze
sv: och att det en ett är som på av för med inte du din kan till har om den eller när alla från
da: og at det en et er som på af for med ikke du din kan til har hvis den eller når alle fra dig mod
nb: og at det en et er som på av for med ikke du din kan til har hvis den eller når alle fra deg mot
ca: el la els les un una de del i és són no que en per amb al o pot pots té tenen aquest aquesta es quan fins
ro: și în la de cu pe un o nu este sunt care sau din pentru poate dacă să se ale orice
hu: a az és nem egy hogy ha vagy van is minden ez akkor csak nincs
pl: i w na z się nie do że jest to o jak po za od lub może jeśli przez dla gdy ma
cs: a v na se je že s z do to o ne pokud nebo může při pro když jsou má
fi: ja on ei se että tai jos voi kun ovat sinun hahmo kaikki mutta myös
ru: и в на не с что по к или если может вы при для от все его это
uk: і в на не з що та до або якщо може ви при для від усі його це

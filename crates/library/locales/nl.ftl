pattern-unreadable = Schrijf een patroon als W27,28,K32:B16:E22: de velden van wit, die van zwart en de lege, elk van 1 tot 50.
pattern-twice = Veld { $square } staat twee keer in het patroon.
material-unreadable = Schrijf materiaal als 3+1:0+1: de schijven en dammen van wit, dan die van zwart. Elk is een getal tot en met 20, of * voor elk aantal.

// The 8x8 font: tiles of 1 bit a pixel for the 96 characters from the space on, linked into TILE.
// Edit the drawing below: X is ink. Stems are thick on the left and thin on the right, capitals
// stand on line 7, and line 8 is for descenders. The last tile, 127, is a solid block.

// One line of eight glyphs. Each glyph gathers in its own subsection, which puts them in order.
.macro line glyphs:vararg
    .set .Lglyph, .Lfirst
    .irp glyph, \glyphs
        .set .Lbits, 0
        .irpc pixel, \glyph
            .set .Lbits, .Lbits >> 1
            .ifc \pixel, X
                .set .Lbits, .Lbits | 0x80
            .endif
        .endr
        .subsection .Lglyph
        .byte .Lbits
        .set .Lglyph, .Lglyph + 1
    .endr
.endm

.macro from code
    .set .Lfirst, \code
.endm

    .section .tile.text_font, "a"
    .balign 4
    .globl text_font
text_font:

from 32  // space ! " # $ % & '
line ........ ...XX... .XX.XX.. ..X..X.. ...X.... .XX...X. ..XXX... ...XX...
line ........ ...XX... .XX.XX.. ..X..X.. ..XXXXX. .XX..XX. .XX..X.. ...XX...
line ........ ...XX... ..X..X.. .XXXXXX. .XXX.... ....XX.. .XX.X... ....X...
line ........ ...XX... ........ ..X..X.. ..XXXX.. ...XX... ..XX.... ........
line ........ ...XX... ........ .XXXXXX. ...X.XX. ..XX.... .XX.X.X. ........
line ........ ........ ........ ..X..X.. .XXXXX.. .XX..XX. .XX..X.. ........
line ........ ...XX... ........ ..X..X.. ...X.... .X...XX. ..XXX.X. ........
line ........ ........ ........ ........ ........ ........ ........ ........

from 40  // ( ) * + , - . /
line ....XX.. ..XX.... ........ ........ ........ ........ ........ ......X.
line ...XX... ...XX... ..X..X.. ...XX... ........ ........ ........ .....XX.
line ..XX.... ....XX.. ...XX... ...XX... ........ ........ ........ ....XX..
line ..XX.... ....XX.. .XXXXXX. .XXXXXX. ........ .XXXXXX. ........ ...XX...
line ..XX.... ....XX.. ...XX... ...XX... ........ ........ ........ ..XX....
line ...XX... ...XX... ..X..X.. ...XX... ...XX... ........ ...XX... .XX.....
line ....XX.. ..XX.... ........ ........ ...XX... ........ ...XX... .X......
line ........ ........ ........ ........ ..XX.... ........ ........ ........

from 48  // 0 1 2 3 4 5 6 7
line ..XXXX.. ...XX... ..XXXX.. .XXXXX.. ....XXX. .XXXXXX. ..XXXX.. .XXXXXX.
line .XX...X. ..XXX... .X...XX. .....XX. ...X.XX. .XX..... .XX..... .....XX.
line .XX..XX. ...XX... .....XX. .....XX. ..X..XX. .XXXXX.. .XXXXX.. .....XX.
line .XX.X.X. ...XX... ...XXX.. ..XXXX.. .X...XX. .....XX. .XX...X. ....XX..
line .XXX..X. ...XX... ..XX.... .....XX. .XXXXXX. .....XX. .XX...X. ...XX...
line .XX...X. ...XX... .XX..... .....XX. .....XX. .X...XX. .XX...X. ...XX...
line ..XXXX.. ..XXXX.. .XXXXXX. .XXXXX.. .....XX. ..XXXX.. ..XXXX.. ...XX...
line ........ ........ ........ ........ ........ ........ ........ ........

from 56  // 8 9 : ; < = > ?
line ..XXXX.. ..XXXX.. ........ ........ .....XX. ........ .XX..... ..XXXX..
line .XX...X. .X...XX. ...XX... ...XX... ....XX.. ........ ..XX.... .X...XX.
line .XX...X. .X...XX. ...XX... ...XX... ...XX... .XXXXXX. ...XX... .....XX.
line ..XXXX.. .X...XX. ........ ........ ..XX.... ........ ....XX.. ....XX..
line .XX...X. ..XXXXX. ........ ........ ...XX... .XXXXXX. ...XX... ...XX...
line .XX...X. .....XX. ...XX... ...XX... ....XX.. ........ ..XX.... ........
line ..XXXX.. ..XXXX.. ...XX... ...XX... .....XX. ........ .XX..... ...XX...
line ........ ........ ........ ..XX.... ........ ........ ........ ........

from 64  // @ A B C D E F G
line ..XXXX.. ..XXXX.. .XXXXX.. ..XXXX.. .XXXX... .XXXXXX. .XXXXXX. ..XXXX..
line .X....X. .XX...X. .XX...X. .XX...X. .XX..X.. .XX..... .XX..... .XX...X.
line .X.XXXX. .XX...X. .XX...X. .XX..... .XX...X. .XX..... .XX..... .XX.....
line .X.X..X. .XXXXXX. .XXXXX.. .XX..... .XX...X. .XXXXX.. .XXXXX.. .XX.XXX.
line .X.XXXX. .XX...X. .XX...X. .XX..... .XX...X. .XX..... .XX..... .XX...X.
line .X...... .XX...X. .XX...X. .XX...X. .XX..X.. .XX..... .XX..... .XX...X.
line ..XXXXX. .XX...X. .XXXXX.. ..XXXX.. .XXXX... .XXXXXX. .XX..... ..XXXXX.
line ........ ........ ........ ........ ........ ........ ........ ........

from 72  // H I J K L M N O
line .XX...X. .XXXXXX. ...XXXX. .XX...X. .XX..... XX....X. .XX...X. ..XXXX..
line .XX...X. ...XX... .....XX. .XX..X.. .XX..... XXX..XX. .XXX..X. .XX...X.
line .XX...X. ...XX... .....XX. .XX.X... .XX..... XXXXXXX. .XXXX.X. .XX...X.
line .XXXXXX. ...XX... .....XX. .XXXX... .XX..... XX.XX.X. .XX.XXX. .XX...X.
line .XX...X. ...XX... .....XX. .XX.XX.. .XX..... XX....X. .XX..XX. .XX...X.
line .XX...X. ...XX... .X...XX. .XX..XX. .XX..... XX....X. .XX...X. .XX...X.
line .XX...X. .XXXXXX. ..XXXX.. .XX...X. .XXXXXX. XX....X. .XX...X. ..XXXX..
line ........ ........ ........ ........ ........ ........ ........ ........

from 80  // P Q R S T U V W
line .XXXXX.. ..XXXX.. .XXXXX.. ..XXXXX. .XXXXXX. .XX...X. .XX...X. XX....X.
line .XX...X. .XX...X. .XX...X. .XX..... ...XX... .XX...X. .XX...X. XX....X.
line .XX...X. .XX...X. .XX...X. .XX..... ...XX... .XX...X. .XX...X. XX....X.
line .XX...X. .XX...X. .XXXXX.. ..XXXX.. ...XX... .XX...X. .XX...X. XX.XX.X.
line .XXXXX.. .XX.X.X. .XX.XX.. .....XX. ...XX... .XX...X. ..XX.X.. XXXXXXX.
line .XX..... .XX..XX. .XX..XX. .....XX. ...XX... .XX...X. ..XX.X.. XXX..XX.
line .XX..... ..XXXX.. .XX...X. .XXXXX.. ...XX... ..XXXX.. ...XX... XX....X.
line ........ .....XX. ........ ........ ........ ........ ........ ........

from 88  // X Y Z [ \ ] ^ _
line .XX...X. .XX...X. .XXXXXX. ..XXXX.. .X...... ..XXXX.. ...XX... ........
line .XX...X. .XX...X. .....XX. ..XX.... .XX..... ....XX.. ..XXXX.. ........
line ..XX.X.. .XX...X. ....XX.. ..XX.... ..XX.... ....XX.. .XX..XX. ........
line ...XX... ..XXXX.. ...XX... ..XX.... ...XX... ....XX.. ........ ........
line ..X.XX.. ...XX... ..XX.... ..XX.... ....XX.. ....XX.. ........ ........
line .X...XX. ...XX... .XX..... ..XX.... .....XX. ....XX.. ........ ........
line .X...XX. ...XX... .XXXXXX. ..XXXX.. ......X. ..XXXX.. ........ ........
line ........ ........ ........ ........ ........ ........ ........ XXXXXXXX

from 96  // ` a b c d e f g
line ..XX.... ........ .XX..... ........ ......X. ........ ...XXXX. ........
line ...XX... ........ .XX..... ........ ......X. ........ ..XX.... ........
line ........ ..XXXX.. .XXXXX.. ..XXXXX. ..XXXXX. ..XXXX.. .XXXXX.. ..XXXXX.
line ........ ......X. .XX...X. .XX..... .XX...X. .XX...X. ..XX.... .XX...X.
line ........ ..XXXXX. .XX...X. .XX..... .XX...X. .XXXXXX. ..XX.... .XX...X.
line ........ .XX...X. .XX...X. .XX..... .XX...X. .XX..... ..XX.... ..XXXXX.
line ........ ..XXXXX. .XXXXX.. ..XXXXX. ..XXXXX. ..XXXXX. ..XX.... ......X.
line ........ ........ ........ ........ ........ ........ ........ ..XXXX..

from 104  // h i j k l m n o
line .XX..... ...XX... ....XX.. .XX..... ..XXX... ........ ........ ........
line .XX..... ........ ........ .XX..... ...XX... ........ ........ ........
line .XXXXX.. ..XXX... ...XXX.. .XX...X. ...XX... XXXXXX.. .XXXXX.. ..XXXX..
line .XX...X. ...XX... ....XX.. .XX..X.. ...XX... XX..X.X. .XX...X. .XX...X.
line .XX...X. ...XX... ....XX.. .XXXX... ...XX... XX..X.X. .XX...X. .XX...X.
line .XX...X. ...XX... ....XX.. .XX.XX.. ...XX... XX..X.X. .XX...X. .XX...X.
line .XX...X. ..XXXX.. ....XX.. .XX..XX. ....XXX. XX..X.X. .XX...X. ..XXXX..
line ........ ........ .XXXX... ........ ........ ........ ........ ........

from 112  // p q r s t u v w
line ........ ........ ........ ........ ..XX.... ........ ........ ........
line ........ ........ ........ ........ ..XX.... ........ ........ ........
line .XXXXX.. ..XXXXX. .XX.XXX. ..XXXXX. .XXXXXX. .XX...X. .XX...X. XX....X.
line .XX...X. .XX...X. .XXX.... .XX..... ..XX.... .XX...X. .XX...X. XX..X.X.
line .XX...X. .XX...X. .XX..... ..XXXX.. ..XX.... .XX...X. ..XX.X.. XX..X.X.
line .XXXXX.. ..XXXXX. .XX..... .....XX. ..XX.... .XX...X. ..XX.X.. XX..X.X.
line .XX..... ......X. .XX..... .XXXXX.. ...XXXX. ..XXXXX. ...XX... .XXX.X..
line .XX..... ......X. ........ ........ ........ ........ ........ ........

from 120  // x y z { | } ~ block
line ........ ........ ........ ....XXX. ...XX... .XXX.... ........ XXXXXXXX
line ........ ........ ........ ...XX... ...XX... ...XX... ........ XXXXXXXX
line .XX...X. .XX...X. .XXXXXX. ...XX... ...XX... ...XX... ..XX..X. XXXXXXXX
line ..XX.X.. .XX...X. ....XX.. .XXX.... ...XX... ....XXX. .XXXXXX. XXXXXXXX
line ...XX... .XX...X. ...XX... ...XX... ...XX... ...XX... .X..XX.. XXXXXXXX
line ..X.XX.. ..XXXXX. ..XX.... ...XX... ...XX... ...XX... ........ XXXXXXXX
line .X...XX. ......X. .XXXXXX. ....XXX. ...XX... .XXX.... ........ XXXXXXXX
line ........ ..XXXX.. ........ ........ ...XX... ........ ........ XXXXXXXX

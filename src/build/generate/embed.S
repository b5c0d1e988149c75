/* Makes the bytes of the file CONTENTS a read-only object called SYMBOL. */
    .section .rodata.tables, "a"
    .balign 4096
    .globl SYMBOL
    .type SYMBOL, %object
SYMBOL:
    .incbin CONTENTS
    .size SYMBOL, . - SYMBOL

    .section .note.GNU-stack, "", %progbits

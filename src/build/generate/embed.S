/* Makes the bytes of the file CONTENTS a read-only object called SYMBOL. */
#define JOIN(prefix, name) prefix##name
#define LABEL_OF(prefix, name) JOIN(prefix, name)
#define LABEL LABEL_OF(__USER_LABEL_PREFIX__, SYMBOL)

#ifdef __ELF__
    .section .note.GNU-stack, "", %progbits
    .section .rodata.tables, "a"
#else
    .const
#endif
    .balign 4096
    .globl LABEL
LABEL:
    .incbin CONTENTS
#ifdef __ELF__
    .type LABEL, %object
    .size LABEL, . - LABEL
#endif

/* The baseline for `hanoi solve`: the recursion as a first course in C has it. */

#include <stdio.h>
#include <stdlib.h>

static void carry(int discs, int from, int to, int spare)
{
    if (discs == 0)
        return;
    carry(discs - 1, from, spare, to);
    printf("Move disc %d from %d to %d\n", discs, from, to);
    carry(discs - 1, spare, to, from);
}

int main(int count, char **arguments)
{
    carry(count > 1 ? atoi(arguments[1]) : 3, 1, 3, 2);
    return 0;
}

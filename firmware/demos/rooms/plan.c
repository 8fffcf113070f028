// See plan.h.
#include "plan.h"

// clang-format off
const struct plan plan = {
    .blocks = {
        "###.", "####", "###F", "##..", "##o.", "##F.", "##~~",  // A to G
        "#n..", "#nF.", "#n#.", "#.#.", "#o#.", "#.w.", "##w.",  // H to N
        "#Sw.", "....", "I...", "~~~~", "..##", ".,,.", "%..,",  // O to U
        "\".\"\"", "...+", "..~~", "...S", ".~.~",  // V to Z
    },
    .quarters = {
        {"ADDfH", "LRPXP", "MPXPW"}, {"ADDfJ", "LVaPT", "OVVSW"},  // A, B
        {"CBeaJ", "LQSqT", "NPPQW"}, {"CDDDH", "KRPPQ", "MPXXR"},  // C, D
        {"AfDEJ", "KUvvQ", "NPSSW"}, {"CADBH", "KPYPT", "MPQYW"},  // E, F
        {"CaaBH", "KXZZQ", "MUUXW"}, {"CADDH", "BPkKP", "MTBTR"},  // G, H
        {"BefBJ", "KUvYT", "MPqPW"}, {"AEeDI", "KPPPT", "MVZPR"},  // I, J
        {"BBDDI", "LBkvT", "MPPSP"}, {"CADEH", "KQPYP", "OPQQW"},  // K, L
        {"BAfDH", "LTPUP", "MVRvR"}, {"AfaeH", "LSPTT", "MPvaR"},  // M, N
        {"CDDaH", "BqqTQ", "NPQPP"}, {"ADeDI", "BPRzP", "NPVXW"},  // O, P
        {"CEDaH", "KPAPT", "NTAVP"}, {"AaBBI", "KQqvT", "MPPQW"},  // Q, R
        {"ADDAI", "KzVVT", "OTVXP"}, {"CDDaH", "KkSKQ", "NUVPW"},  // S, T
        {"CDDDJ", "KPSPQ", "MVvVX"}, {"BDDFH", "KXPPP", "OTZRR"},  // U, V
        {"BFEAJ", "KvPPQ", "MVkkW"}, {"AEaDI", "KQQPQ", "OPvQX"},  // W, X
        {"CDeeJ", "LPvPQ", "NTUZX"}, {"CDDeJ", "BVPkT", "NVvSW"},  // Y, Z
    },
    .rooms = {
        "+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+",
        "|EE AA|PP UU FF YY KK LL|QQ SK GG|WE|WR JJ|PP FT|UU HH KO|RB SQ MD NJ ND|",
        "|PP EE|AA YY WW XX OO ZZ|OO KS GG|EW|WR JJ|RA TF|UU HH KO|BR SQ MD NJ ND|",
        "+  +  +  +--+--+  +  +  +  +--+  +  +  +  +  +--+  +--+  +  +  +  +  +  +",
        "|QQ|MM YY II VV|VV|XX|BL CC|XU UY|XX AG|RE WW|BB QQ|NN MJ II|JV|GF HH|DD|",
        "|QK|MM XY FF VV|VM|UU|LB LP|XU UY|XU AG|ER TT|BB QQ|HH MJ IC|VJ|GF VV|VV|",
        "+--+--+--+--+  +--+  +  +--+  +--+  +  +  +  +--+--+  +  +--+  +--+--+  +",
        "|VV MV FF WW SO|KK ZI|VV HM|QQ KK MD CC|RP SS|GE PF EC FF JN|RR II GG|CC|",
        "|MM MV BB PP OS|KO IZ|NM MH|KK KK DM FF|PR SS|EG FP EC AA NJ|RW WW WE|PZ|",
        "+  +  +--+--+  +  +--+  +  +--+--+--+--+--+  +  +--+  +--+  +--+--+  +  +",
        "|ZZ|QS TZ|NH HH|ZZ MJ AA|GF|JJ XX RR LC|RR FF GG|CC XX MM|LI FF|XX AR|UY|",
        "|AA|QS TZ|NH VD|PP JM TT|FG|JD YY AF LC|GG FF ZZ|CC XX JJ|LI EE|UY AR|YU|",
        "+  +--+  +--+  +--+  +  +  +--+--+--+  +--+  +--+  +--+--+--+--+  +--+--+",
        "|TT SS|ZZ II WC|EE|RR|YY|TL WW|ZB YU|AC|ZR FI WZ UX|LL CI|FP MM|UU|MN HH|",
        "|IR KS|GF BB WC|CC|WW|YY|TL II|ZB YU|CA|ZR IF ZW UX|AA IC|FP HJ|XY|NM DD|",
        "+--+--+  +  +  +  +  +  +  +  +  +--+  +  +  +--+--+  +--+  +  +  +  +  +",
        "|TG EL|ZZ|NN|OO GR LL|MM GE AG OO|NN|II MM|LF|MM JJ RT ZZ QO OK ZZ FC|GG|",
        "|TG EL|LL|NN|QQ GR FF|NN GE GA KK|JJ|EE HH|LF|DH NN RT II QO KO RG FC|AA|",
        "+  +  +--+  +--+--+  +  +--+--+--+  +  +  +--+--+  +--+  +  +--+--+--+--+",
        "|RL|TT RR|WP HH BB|VV|WG VN|TT WW|AA OO|TC AE|NN KO JV|NN|SS|CC UX|BB HD|",
        "|LR|PC AA|WP DN CP|HJ|WG NV|RR ZZ|RR SS|CT AE|DN OK JV|MV|OO|LE XU|LL DH|",
        "+  +  +  +--+--+  +  +--+  +--+  +  +--+--+  +--+--+  +  +  +  +  +  +  +",
        "|II|DD|OS DD NM FE|EE|DD|ZZ DD|EP|UU CC|BB GG|WE|LL LT|FZ|EE|JJ WW KQ|FF|",
        "|GG|NN|SO HH MN FE|LL|DD|ZR NV|EP|XX AT|PP EE|WE|RI TL|FZ|IA|DD RT KQ|ZA|",
        "+  +--+--+--+--+--+  +  +  +  +  +--+  +--+  +  +--+--+  +  +  +--+--+--+",
        "|MM IC VH|LL PP|MM FG VV|BB AB YY|GI BB|HH|MM UU|YX IT NJ FF|GT|WF|RZ EA|",
        "|MN CI HV|LL GG|JD GF NN|TP BA UU|GI FR|HJ|DD YX|YX IT JN RR|TG|FW|ZR EA|",
        "+--+--+  +  +  +  +--+--+  +--+--+  +--+  +--+  +  +--+--+  +  +  +  +--+",
        "|HH IA|VD|YY|EE BB BB|ZZ GG|DJ FF TT|EE EA|PI ND|TR II GG|WW KK|SO|GG YY|",
        "|NN IA|VD|YU|II ZZ ZF|CC CC|JD IE CC|EE AE|PI DN|RT TT IR|WW OQ|SO|PP YX|",
        "+  +  +  +  +--+--+  +  +  +  +--+  +  +--+  +  +  +  +--+--+--+  +--+  +",
        "|CC|KK XX AR|LR DD TT|AA CG|CA|WW KS|EW WT SS|FF AI|HN|RR II|PP AA|ZZ WW|",
        "|WW|SS UX RA|RL MM FG|LL CG|AC|PT KS|WE WT OQ|PP IA|NH|II AP|EE AA|WW CC|",
        "+  +--+--+--+  +--+--+  +--+--+  +--+  +--+  +  +--+  +  +  +  +  +  +  +",
        "|TT FF|PC GB PP|VM CC|AA|NV XX|QS VJ|FF ZZ FF FP|DD IP|WF|RR|EE|ZZ AA PP|",
        "|FF GG|PC BG LL|VM ZZ|TB|NV YX|SQ JV|LL WA EZ PF|JJ IP|WF|PP|AA|RE FF II|",
        "+--+  +  +--+  +--+  +--+  +  +  +  +--+  +--+--+  +  +  +  +  +  +  +  +",
        "|TT RF|BW QO|AL NN WR|TT BB|CR GP LF WW KK|GG|CC FC GG AA|RR|PP|LB LL BB|",
        "|RL FR|BW OQ|AL DD RW|CA PZ|RC GP FL CB SQ|WB|GG CF BB FE|IR|AT|BL CF WW|",
        "+  +--+--+--+--+--+  +  +--+--+--+--+--+  +  +  +--+--+--+  +  +  +--+  +",
        "|AA|GG FF|RB SS LL TA|GI HV|II WW|ER VV FF|BB KK|OK NN PP|GG EE HJ|ZZ OQ|",
        "|CT|ZG CR|RB OS EE TA|IG VH|II FF|RE JV IF|WZ OS|OK NV FE|GW BB JH|BL OQ|",
        "+  +  +  +  +--+  +  +--+  +  +  +--+  +  +--+  +--+  +  +--+--+--+  +--+",
        "|WW LL|DV|NN RR|JD ZZ QK|CC GL|OO HH|ZT|LE|AB|NM TT EE|RG|DD CC PP|TL|FB|",
        "|LL TT|VD|JM ZZ|JD GI QK|TT GL|OO MM|TZ|LE|AB|NM IG TT|GR|MV BB WW|LT|BF|",
        "+--+  +  +--+  +--+--+  +--+--+--+  +--+  +  +--+--+  +  +  +  +--+  +  +",
        "|LL FR|TZ LZ|PP JJ PP NN PT TT SS OO HD|WL|EE|ZZ EP|RW|RR|DD RR|BI HJ|NN|",
        "|RC RF|ZT LZ|EB JV PP NJ TP FR KK SQ HD|LW|FF|TR PE|WR|EE|ND CC|BI HJ|DM|",
        "+  +--+--+  +--+  +--+  +--+--+--+--+  +  +  +  +--+--+  +  +  +  +--+  +",
        "|LL WI JJ|QQ|II IG|RR ZZ TW GG QQ|ZW IZ|GG XX|TT EE NV AA HH|XY|FL GG GG|",
        "|WW WI MN|OQ|PP IG|BB IA WT CI SO|WZ ZI|GF YU|LA RB VN BB NH|YX|LF FF RR|",
        "+  +--+  +  +--+--+  +--+  +--+  +  +--+--+  +--+--+--+  +--+  +--+--+  +",
        "|EE|BB|II II UU TT|AT|IE WW BB BB XU|HV WP|VV|GG RR DD|BB|WW II|NN AA|HM|",
        "|ZL|GG|RR LL UX WW|AT|EI EZ II RR UX|HV PW|DN|RW RR HM|TF|GG WP|VD BI|HM|",
        "+  +  +--+  +--+  +--+--+--+--+--+  +  +  +  +  +  +--+  +  +--+  +  +--+",
        "|RR MH AA|DM|LL AP|ET WA XY JJ GG|GC VM WW PP PE|CC|VV ZZ TP|BZ MM|HH ZZ|",
        "|LL MH PP|MD|PP PA|TE AW XY HH II|CG MV ZA LC PE|PP|JJ ZZ PT|ZB JH|NM AL|",
        "+--+--+  +  +  +--+--+--+--+  +  +  +--+  +  +  +--+  +  +  +--+--+  +  +",
        "|TG TW TT|KK JD GG|KK ZZ TT|CC CT|AW NN CZ CC|WW|RR MM|BA|QQ GG JJ|MM|SQ|",
        "|GT TW AA|SO DJ WW|KS IL II|LL TC|AW MM CZ CE|BA|TL VH|AB|SS TT VV|VJ|QS|",
        "+  +--+--+  +--+  +--+  +--+  +--+--+--+  +--+--+  +--+  +--+--+  +--+  +",
        "|OS HH|GT TB|GA DH PP|PB DJ|NN LL ZG PG|MN PW RL LG|DD|VV|AA PP EI|QQ EE|",
        "|OS DM|GT TB|AG DH RR|PB DJ|VJ BB GZ GP|MN WP RL LG|DM|HH|II BB EI|SQ BW|",
        "+--+  +  +--+--+--+  +  +  +  +  +--+  +--+  +--+--+  +  +  +--+--+  +  +",
        "|LW JH|GL QQ ZZ RR QK LP|HH IW CC JJ|JM FW WW YX BA AA|EG|FF BC WW YU|KQ|",
        "|WL JH|LG OK IC CA KQ LP|JJ WI EE NH|MJ WF AA XY BA ZZ|EG|FE BC WE UY|QK|",
        "+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+",
    },
};
// clang-format on

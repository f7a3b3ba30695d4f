// Windows' headers, which CLI11 and PEGTL bring in too, have macros that take words that our code uses as names. A
// layer is one unit, so that reaches its other files too. Include this right after them.

#undef MessageBox
#undef far
#undef near

#include "FuzzingHost.cpp"
#include "FuzzingImports.cpp"
#include "FuzzingOwn.cpp"

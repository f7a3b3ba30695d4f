#include "host/RunHost.h"

int main()
{
    return tsumiki::runHost();
}

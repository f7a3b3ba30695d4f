#include "Inspection.h"
#include "Mutation.h"

extern "C" int LLVMFuzzerTestOneInput(const unsigned char* choices, std::size_t size)
{
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    tsumiki::inspectAsset("any", tsumiki::damagedAsset({choices, static_cast<qsizetype>(size)}));
    return 0;
}

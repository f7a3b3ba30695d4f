#include "Inspection.h"
#include "Mutation.h"

extern "C" int LLVMFuzzerTestOneInput(const unsigned char* choices, std::size_t size)
{
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    tsumiki::inspectAsset("any", tsumiki::damagedAsset({choices, static_cast<qsizetype>(size)}));
    return 0;
}

/// libsndfile loses a few kilobytes for each Ogg file whose header is damaged.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libvorbis.so\nleak:libogg.so\n";
}

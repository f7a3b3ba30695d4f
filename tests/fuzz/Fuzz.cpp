#include "tests/support/fuzzing/Fuzzing.h"

#include <QCoreApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const auto* application = new QCoreApplication(*argc, *argv);
    return application ? 0 : 1;
}

extern "C" int LLVMFuzzerTestOneInput(const unsigned char* bytes, std::size_t size)
{
    const QByteArrayView choices(bytes, static_cast<qsizetype>(size));
    if (size > 0 && bytes[0] >= 240) {
        tsumiki::fuzzHostMessages(choices.sliced(1), false);
        return 0;
    }
    static const tsumiki::FuzzedFormats formats = tsumiki::ownFormats() + tsumiki::importedFormats();
    tsumiki::Chooser choose(choices);
    const tsumiki::FuzzedFormat& format = choose.among(formats);
    if (const QString fault = format.read(choose).fault; !fault.isEmpty())
        qFatal("%s: %s", qPrintable(format.name), qPrintable(fault));
    return 0;
}

/// libsndfile loses a few kilobytes for each Ogg file whose header is damaged.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libvorbis.so\nleak:libogg.so\n";
}

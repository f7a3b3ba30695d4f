#include "project/storage/TextFiles.h"

#include "project/storage/Files.h"

#include <QStringDecoder>

namespace tsumiki {
namespace {

Result<QString> decodeWith(QStringDecoder decoder, const QByteArray& bytes)
{
    const QString text = decoder.isValid() ? decoder(bytes) : QString();
    return decoder.isValid() && !decoder.hasError() ? Result<QString>(text) : failure(notUnicode());
}

} // namespace

Result<QString> decodeUnicode(const QByteArray& bytes)
{
    const QStringConverter::Encoding marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return decodeWith(QStringDecoder(marked, QStringConverter::Flag::Stateless), bytes);
}

Result<QString> decodeShiftJis(const QByteArray& bytes)
{
    return decodeWith(QStringDecoder("Shift_JIS"), bytes);
}

QString notUnicode()
{
    return Text::tr("its encoding is not UTF-8, but an older one such as Shift_JIS. Save it again as UTF-8.");
}

QString scriptText(const QByteArray& bytes)
{
    return decodeUnicode(bytes)
        .or_else([&](const QString&) { return decodeShiftJis(bytes); })
        .value_or(decodeText(bytes));
}

} // namespace tsumiki

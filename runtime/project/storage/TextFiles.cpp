#include "project/storage/TextFiles.h"

#include "platform/ShiftJis.h"
#include "project/storage/Files.h"

#include <QStringDecoder>

namespace tsumiki {

Result<QString> decodeUnicode(const QByteArray& bytes)
{
    const QStringConverter::Encoding marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(marked, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? failure(notUnicode()) : Result<QString>(text);
}

Result<QString> decodeShiftJis(const QByteArray& bytes)
{
    const std::optional<QString> text = textOfShiftJis(bytes);
    return text ? Result<QString>(*text) : failure(notUnicode());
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

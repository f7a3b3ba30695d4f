#include "project/model/Wording.h"

#include "common/Result.h"

#include <QRegularExpression>

namespace tsumiki {

Language currentLanguage()
{
    //: The code of the language that this is a translation into.
    return Text::tr("en") == "ja" ? Language::Japanese : Language::English;
}

Wording Wording::fromJson(const Json& json)
{
    if (json.is_object())
        return {json.value("en", QString()), json.value("ja", QString())};
    return json.is_string() ? json.get<QString>() : QString();
}

Wording Wording::sortedByScript() const
{
    static const QRegularExpression japanese(R"([\p{Hiragana}\p{Katakana}\p{Han}])");
    return ja.isEmpty() && en.contains(japanese) ? Wording({}, en) : *this;
}

Json Wording::toJson() const
{
    return en.isEmpty() || ja.isEmpty() ? Json(in(Language::English)) : Json{{"en", en}, {"ja", ja}};
}

} // namespace tsumiki

#include "Wording.h"

#include "Result.h"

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

Json Wording::toJson() const
{
    return en.isEmpty() || ja.isEmpty() ? Json(in(Language::English)) : Json{{"en", en}, {"ja", ja}};
}

} // namespace tsumiki

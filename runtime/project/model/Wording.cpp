#include "project/model/Wording.h"

#include <algorithm>

namespace tsumiki {

Wording::Wording(QString plain)
{
    add({}, std::move(plain));
}

Wording::Wording(QString english, QString japanese)
{
    add("en", std::move(english));
    add("ja", std::move(japanese));
}

Wording Wording::fromJson(const Json& json)
{
    if (!json.is_object())
        return json.is_string() ? json.get<QString>() : QString();
    Wording wording;
    for (const auto& each : json.items()) {
        if (each.value().is_string())
            wording.add(QString::fromStdString(each.key()), each.value().get<QString>());
    }
    return wording;
}

Json Wording::toJson() const
{
    if (isPlain())
        return leading();
    Json json = Json::object();
    for (const auto& [language, text] : m_texts)
        json[language.toStdString()] = text;
    return json;
}

Wording Wording::fromWords(const core::Words& words)
{
    Wording wording;
    for (const auto& [language, text] : words.translations())
        wording.add(QString::fromStdU16String(language), QString::fromStdU16String(text));
    return wording;
}

core::Words Wording::toWords() const
{
    if (isPlain())
        return core::Words(leading().toStdU16String());
    core::Words words;
    for (const auto& [language, text] : m_texts)
        words.set(language.toStdU16String(), text.toStdU16String());
    return words;
}

QStringList Wording::languages(const QString& own) const
{
    QStringList codes;
    for (const auto& [language, text] : m_texts)
        codes << (language.isEmpty() ? own : language);
    return codes;
}

QStringList Wording::texts() const
{
    QStringList all;
    for (const auto& [language, text] : m_texts)
        all << text;
    return all;
}

QString Wording::only(const QString& language, const QString& own) const
{
    for (const auto& [code, text] : m_texts) {
        if ((code.isEmpty() ? own : code) == language)
            return text;
    }
    return {};
}

QString Wording::in(const QString& language, const QString& own) const
{
    for (const QString& each : {language, own}) {
        if (QString text = only(each, own); !text.isEmpty())
            return text;
    }
    return isEmpty() ? QString() : m_texts.front().second;
}

QString Wording::shown() const
{
    const QString first = isEmpty() ? QString() : m_texts.front().first;
    return in(first == u"en" || first == u"ja" ? studioLanguage() : first, first);
}

void Wording::set(const QString& language, const QString& text, const QString& own)
{
    if (!isEmpty() && isPlain())
        m_texts.front().first = own;
    const auto found = std::ranges::find(m_texts, language, &std::pair<QString, QString>::first);
    if (found != m_texts.end())
        found->second = text;
    else
        m_texts.emplace(language == own ? m_texts.begin() : m_texts.end(), language, text);
    std::erase_if(m_texts, [](const auto& each) { return each.second.isEmpty(); });
    if (m_texts.size() == 1 && m_texts.front().first == own)
        m_texts.front().first.clear();
}

void Wording::add(const QString& language, QString text)
{
    if (!text.isEmpty())
        m_texts.emplace_back(language, std::move(text));
}

} // namespace tsumiki

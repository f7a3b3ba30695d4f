#include "editor/widgets/LanguageBoxes.h"

#include "editor/widgets/WordingEditor.h"
#include "project/texts/GameLanguages.h"

#include <QGridLayout>
#include <QLabel>

namespace tsumiki {
namespace {

/// Without its script or its region, where that still tells it from the others, since an inspector is narrow.
QString shortCodeOf(const QString& code, const QStringList& languages)
{
    const auto languageOf = [](const QString& each) { return each.section('-', 0, 0); };
    return std::ranges::count(languages, languageOf(code), languageOf) > 1 ? code : languageOf(code);
}

} // namespace

LanguageBoxes::LanguageBoxes(SettingsForm& form, QString key, QString label, bool isList, MakeBox makeBox)
    : m_form(form),
      m_key(std::move(key)),
      m_label(std::move(label)),
      m_isList(isList),
      m_makeBox(std::move(makeBox)),
      m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(2);
    m_grid->setHorizontalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    setLanguages({studioLanguage()});
    setFocusProxy(m_lines.front().box.field);
}

void LanguageBoxes::refresh()
{
    const QStringList languages = m_form.document().languages();
    const bool hasOtherLanguages = languages != m_languages;
    if (hasOtherLanguages)
        setLanguages(languages);
    const Wording wording = Wording::fromJson(m_form.value(m_key));
    for (qsizetype at = 0; at < m_languages.size(); ++at) {
        const Box& box = m_lines[at].box;
        const QString text = textIn(m_languages[at]);
        // What is being typed stays as it is, with its cursor and its last comma.
        if (hasOtherLanguages || (m_isList ? splitAtCommas(box.text()) != splitAtCommas(text) : box.text() != text))
            box.setText(text);
        const QString fallback = text.isEmpty() ? wording.in(m_languages[at], m_languages.front()) : QString();
        const QString name = m_languages.size() > 1 ? translatedNameOfLanguage(m_languages[at]) : QString();
        box.field->setProperty("placeholderText", fallback.isEmpty() ? name : fallback.simplified());
    }
}

void LanguageBoxes::addLine()
{
    const auto at = static_cast<int>(m_lines.size());
    const Line line{m_makeBox(nameOfBox(at), [this, at] { m_form.write(m_key, valueAfterTyping(at)); }), new QLabel};
    line.code->setForegroundRole(QPalette::PlaceholderText);
    line.code->setContentsMargins(0, 3, 0, 0);
    m_grid->addWidget(line.code, at, 0, Qt::AlignTop);
    m_grid->addWidget(line.box.row, at, 1);
    if (at > 0)
        setTabOrder(m_lines.back().box.field, line.box.field);
    m_lines.push_back(line);
}

void LanguageBoxes::setLanguages(const QStringList& languages)
{
    m_languages = languages;
    while (std::ssize(m_lines) < languages.size())
        addLine();
    for (qsizetype at = 0; at < std::ssize(m_lines); ++at) {
        const auto& [box, code] = m_lines[at];
        const QString language = languages.value(at);
        box.row->setVisible(at < languages.size());
        box.field->setObjectName(nameOfBox(at));
        box.field->setAccessibleName(languages.size() > 1 ? fill("%1 (%2)", m_label, translatedNameOfLanguage(language))
                                                          : m_label);
        code->setVisible(at < languages.size() && languages.size() > 1);
        code->setText(shortCodeOf(language, languages));
        code->setToolTip(translatedNameOfLanguage(language));
    }
}

QString LanguageBoxes::nameOfBox(qsizetype line) const
{
    return line == 0 ? m_key : m_key + '/' + m_languages.value(line);
}

QString LanguageBoxes::textIn(const QString& language) const
{
    const Json value = m_form.value(m_key);
    if (!m_isList)
        return Wording::fromJson(value).only(language, m_languages.front());
    // A gap could not be typed, so one before the last is filled as players see it.
    QStringList texts;
    qsizetype count = 0;
    for (const Json& item : value) {
        const Wording wording = Wording::fromJson(item);
        texts << wording.in(language, m_languages.front());
        count = wording.only(language, m_languages.front()).isEmpty() ? count : texts.size();
    }
    return texts.first(count).join(", ");
}

Json LanguageBoxes::valueAfterTyping(qsizetype line) const
{
    const auto changed = [&](const Json& before, const QString& typed) {
        return withTypedText(Wording::fromJson(before), m_languages[line], typed, m_languages).toJson();
    };
    const Json value = m_form.value(m_key);
    if (!m_isList)
        return changed(value, m_lines[line].box.text());
    const QStringList typed = splitAtCommas(m_lines[line].box.text());
    const auto count = static_cast<qsizetype>(value.size());
    Json list;
    for (qsizetype at = 0; at < std::max(typed.size(), count); ++at) {
        if (Json item = changed(at < count ? value[at] : Json(), typed.value(at)); item != Json(""))
            list.push_back(std::move(item));
    }
    return list;
}

} // namespace tsumiki

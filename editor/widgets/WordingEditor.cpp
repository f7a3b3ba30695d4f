#include "editor/widgets/WordingEditor.h"

#include "project/model/Wording.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace tsumiki {
namespace {

/// Stands for a line break, which a line edit shows as a space.
constexpr QChar kLineBreakMark = u'↵';

/// Shift+Enter breaks its line.
class BreakableLineEdit : public QLineEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::InsertLineSeparator))
            insert(kLineBreakMark);
        else
            QLineEdit::keyPressEvent(event);
    }
};

Wording linesOf(const Json& value)
{
    if (!value.is_array())
        return Wording::fromJson(value).sortedByScript();
    const bool isInOneLanguage = std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_string));
    QStringList english;
    QStringList japanese;
    for (const Json& item : value) {
        english << Wording::fromJson(item).in(Language::English);
        japanese << Wording::fromJson(item).in(Language::Japanese);
    }
    return isInOneLanguage ? Wording(english.join(", ")).sortedByScript()
                           : Wording(english.join(", "), japanese.join(", "));
}

Json listOf(const Wording& lines)
{
    const QStringList english = splitAtCommas(lines.en);
    const QStringList japanese = splitAtCommas(lines.ja);
    Json list;
    for (qsizetype at = 0; at < std::max(english.size(), japanese.size()); ++at)
        list.push_back(Wording(english.value(at), japanese.value(at)).toJson());
    return list;
}

} // namespace

FieldEditor wordingEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    const bool isList = field.count == Field::Count::List;
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto addLine = [&](const QString& name, const QString& language) {
        QLineEdit* line = isList ? new QLineEdit : new BreakableLineEdit;
        line->setObjectName(name);
        line->setPlaceholderText(language);
        line->setAccessibleName(fill("%1 (%2)", Text::tr(row.label), language));
        line->setToolTip(isList ? SettingsForm::tr("Put commas between them")
                                : SettingsForm::tr("Players read the line in their language. One line is enough."));
        layout->addWidget(line);
        return line;
    };
    QLineEdit* english = addLine(key, SettingsForm::tr("English"));
    QLineEdit* japanese = addLine(key + "/ja", SettingsForm::tr("Japanese"));
    both->setFocusProxy(currentLanguage() == Language::Japanese ? japanese : english);

    const auto typed = [=] {
        const Wording lines(english->text().replace(kLineBreakMark, '\n'),
                            japanese->text().replace(kLineBreakMark, '\n'));
        return isList ? listOf(lines) : lines.toJson();
    };
    for (const QLineEdit* line : {english, japanese})
        QObject::connect(line, &QLineEdit::textEdited, &form, [=, &form] { form.write(key, typed()); });
    return {both, [=, &form] {
                if (form.value(key) == typed())
                    return;
                const Wording lines = linesOf(form.value(key));
                for (const auto& [line, text] : {std::pair(english, lines.en), {japanese, lines.ja}}) {
                    line->setText(QString(text).replace('\n', kLineBreakMark));
                    line->setCursorPosition(0);
                }
            }};
}

QStringList splitAtCommas(const QString& text)
{
    static const QRegularExpression comma(R"(\s*[,、，]\s*)");
    return text.trimmed().split(comma, Qt::SkipEmptyParts);
}

} // namespace tsumiki

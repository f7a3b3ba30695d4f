#include "editor/widgets/WordingEditor.h"

#include "editor/widgets/LanguageBoxes.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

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

} // namespace

FieldEditor wordingEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row)
{
    const bool isList = field.count == Field::Count::List;
    const auto makeLine = [isList](const QString& name, const std::function<void()>& onEdited) {
        QLineEdit* line = isList ? new QLineEdit : new BreakableLineEdit;
        line->setObjectName(name);
        if (isList)
            line->setToolTip(SettingsForm::tr("Put commas between them"));
        QObject::connect(line, &QLineEdit::textEdited, line, onEdited);
        const auto setText = [line](QString text) {
            line->setText(text.replace('\n', kLineBreakMark));
            line->setCursorPosition(0);
        };
        return LanguageBoxes::Box{line, line, [line] { return line->text().replace(kLineBreakMark, '\n'); }, setText};
    };
    auto* boxes = new LanguageBoxes(form, key, Text::tr(row.label), isList, makeLine);
    return {boxes, [boxes] { boxes->refresh(); }};
}

QStringList splitAtCommas(const QString& text)
{
    static const QRegularExpression comma(R"(\s*[,、，]\s*)");
    return text.trimmed().split(comma, Qt::SkipEmptyParts);
}

} // namespace tsumiki

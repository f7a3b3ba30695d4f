#include "editor/scripts/ScriptPage.h"

#include "common/SizeLimits.h"
#include "editor/library/Templates.h"
#include "editor/scripts/CodeEdit.h"
#include "editor/scripts/FindBar.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Layouts.h"
#include "project/storage/TextFiles.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>

namespace tsumiki {

namespace {

constexpr std::chrono::milliseconds kTypingPause{1000};
constexpr std::chrono::milliseconds kCheckDelay{350};

} // namespace

ScriptPage::ScriptPage(Document& document, QString path)
    : m_document(document),
      m_path(std::move(path)),
      m_code(new CodeEdit([&document](const QString& line) { return completionsAfter(line, document.project()); })),
      m_findBar(new FindBar(*m_code)),
      m_problem(problemLabel())
{
    auto* add = new QPushButton(fill(tr("Add %1"), m_path));
    add->setObjectName("addScript");
    addWidget(emptyPane(m_path == kRulesFile
                            ? tr("This game has no rules of its own yet.\nIts kinds and things work without them.")
                            : tr("This game draws nothing of its own yet.\nIts kinds' appearances work without that."),
                        add));
    m_encodingBar = createEncodingBar();
    addWidget(column({m_encodingBar, m_code, m_findBar, m_problem}, m_code));
    m_code->setAccessibleName(m_path);
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(kCheckDelay);

    connect(add, &QPushButton::clicked, this, [this, add] {
        m_document.changeFiles({{m_path, starterScript(m_path)}}, add->text());
        m_code->setFocus();
    });
    connect(&document, &Document::opened, this, [this] {
        const QScopedValueRollback showing(m_isShowing, true);
        m_code->setText({});
        showScript();
    });
    connect(&document, &Document::otherFilesChanged, this, &ScriptPage::showScript);
    connect(m_code, &CodeEdit::textChanged, this, &ScriptPage::commit);
    connect(m_findBar, &FindBar::replacing, this, [this] { m_burst = {}; });
    connect(&m_checkTimer, &QTimer::timeout, this, &ScriptPage::check);
}

QWidget* ScriptPage::createEncodingBar()
{
    auto* convert = new QPushButton(tr("Convert it from Shift_JIS"));
    convert->setObjectName("convert");
    connect(convert, &QPushButton::clicked, this, [this] {
        const Result<QString> text = decodeShiftJis(m_document.project().files.at(m_path)).map_error(inFile(m_path));
        if (succeeded(text, this, tr("It is not in Shift_JIS. Convert it in another editor.")))
            m_document.changeFiles({{m_path, text->toUtf8()}}, tr("Convert to UTF-8"));
    });
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->addWidget(
        plainLabel("⚠ "
                   + fill(tr("%1 is not in UTF-8. If its text looks right below, convert it to edit it."), m_path)),
        1);
    row->addWidget(convert);
    return bar;
}

void ScriptPage::showScript()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const QByteArray bytes = m_document.project().file(m_path).value_or(QByteArray());
    // Typing would write back a guess at its text, for good.
    const bool isEditable = decodeUnicode(bytes).has_value();
    setCurrentIndex(hasScript() ? 1 : 0);
    m_encodingBar->setHidden(isEditable);
    m_code->setReadOnly(false);
    m_code->changeTextTo(scriptText(bytes));
    m_code->setReadOnly(!isEditable);
}

void ScriptPage::commit()
{
    m_checkTimer.start();
    if (m_isShowing)
        return;
    const QByteArray bytes = m_code->text().toUtf8();
    m_problem->setVisible(bytes.size() > limits::kScriptBytes);
    if (bytes.size() > limits::kScriptBytes) {
        m_problem->setText(inFile(m_path)(tooLarge(bytes.size(), limits::kScriptBytes)));
        // Queued, because Scintilla takes no change while it is telling of one.
        QMetaObject::invokeMethod(this, &ScriptPage::showScript, Qt::QueuedConnection);
        return;
    }
    if (std::exchange(m_burst, QDeadlineTimer(kTypingPause)).hasExpired())
        m_gesture = m_document.newGesture();
    m_document.changeFiles({{m_path, bytes}}, tr("Typing"), m_gesture);
}

void ScriptPage::check()
{
    if (!isVisible() || !hasScript())
        return;
    if (!m_checker || m_checker->fault()) {
        m_checker = std::make_unique<Session>(Session::Mode::Simulate);
        connect(m_checker.get(), &Session::syntaxChecked, m_code, &CodeEdit::markFault);
    }
    m_checker->checkSyntax(m_code->text());
}

} // namespace tsumiki

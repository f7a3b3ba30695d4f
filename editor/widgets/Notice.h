#pragma once

#include <QLabel>

namespace tsumiki {

/// An error has stopped something, or will. A warning is of what looks like a slip.
enum class Severity { Note, Warning, Error };

/// A blue disc, a yellow triangle or a red octagon, so that they differ in shape as well as in colour.
QIcon iconOf(Severity severity);
/// For plain text, which can have no icon. A note gets no sign.
QString withSign(Severity severity, const QString& text);

/// A strip of plain text, with its severity's icon and colour. It is hidden at first.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(Severity severity, const QString& name = {});

    Severity severity() const { return m_severity; }
    /// An empty text hides it.
    void say(const QString& text) { say(m_severity, text); }
    void say(Severity severity, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity;
};

} // namespace tsumiki

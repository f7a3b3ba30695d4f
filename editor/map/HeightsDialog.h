#pragma once

#include "editor/edits/Landscapes.h"

#include <QDialog>
#include <QFutureWatcher>

class QLabel;
class QPushButton;
class QSpinBox;

namespace tsumiki {

class FormLayout;

/// Asks for the numbers that some heights are made from, and shows the result as they change.
class HeightsDialog : public QDialog {
    Q_OBJECT

public:
    /// It gets the numbers in the order of their fields, and runs on another thread.
    using Make = std::function<Landscape(const QList<int>&)>;

    HeightsDialog(const QString& title, MapColours colours, QWidget* parent);

    void addNumber(const QString& name, const QString& label, int min, int max, int value);
    /// Nothing if the user cancels.
    std::optional<Landscape> ask(Make make);

private:
    QList<int> numbers() const;
    void remake();

    MapColours m_colours;
    Make m_make;
    FormLayout* m_form;
    QLabel* m_picture;
    QList<QSpinBox*> m_boxes;
    QFutureWatcher<std::pair<Landscape, QImage>> m_work;
    /// What `m_work` was started with.
    QList<int> m_madeFrom;
};

} // namespace tsumiki

#pragma once

#include "core/edit/Toolbox.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace defilade {

class KnobField;

/// The inspector's form for one sort of thing.
class InspectorPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(InspectorPanel)

public:
    explicit InspectorPage(Session& edited);

    /// Whether its sort of thing is selected.
    virtual bool applies() const = 0;
    virtual void refresh() = 0;

protected:
    /// Calls `enter` with the text when the user has changed it and is done.
    QLineEdit* addTextRow(const QString& label, const std::function<void(const QString&)>& enter);
    /// Several fields side by side, which report to `enter` while the page applies.
    using Field = std::pair<Knob, std::function<void(double)>>;
    QList<KnobField*> addRow(const QList<Field>& fields);
    QComboBox* addChoiceRow(const QString& label, const std::function<void(int)>& choose);

    /// The field that is typed in as soon as a tool has made one of its sort.
    void askIn(QWidget& field);

    static void display(QLineEdit& field, const QString& text);
    void display(const QList<KnobField*>& fields, const QList<double>& values) const;

    Session& session;
    QFormLayout* form;
    QLabel* heading;
};

InspectorPage* structurePage(Session& session);
/// For lines, contours, place names and the tracing image.
QList<InspectorPage*> drawingPages(Session& session, const Toolbox& toolbox);

} // namespace defilade

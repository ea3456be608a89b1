#pragma once

#include "widgets/export/Preview.h"
#include "widgets/print/Subject.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSettings;

namespace defilade {

/// What an export is made from.
struct ExportSource {
    const Session& session;
    const LayerStack& layers;
    QSettings& settings;
    QString stem; ///< of the path to suggest
    Subject subject;
};

/// Options on the left, a live preview on the right, and a sentence on what will be written. Each kind of
/// export adds its options, and makes a plan from them.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// For the status bar, once the dialog is accepted.
    const QString& outcome() const { return m_outcome; }

protected:
    struct Plan {
        QString summary;
        Preview::Scene scene;
        QString filter;
        QString ending; ///< of the file's name, such as ".pdf" or "-cover.tif"
        /// On another thread.
        std::function<void(const QString& path, Progress&)> write;
        /// The other files that it writes.
        std::function<QStringList(const QString& path)> companions;
    };

    /// Choices are remembered under `id`.
    ExportDialog(ExportSource source, const QString& id, const QString& title, QWidget* parent);

    /// Throws an Error if the options can't be met.
    virtual Plan plan() = 0;
    /// Asks for a file and writes it. Returns what to report, or nothing if it wasn't done.
    virtual QString carryOut(const Plan& plan);
    void refresh();
    void accept() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    const ExportSource& source() const { return m_source; }
    const Document& map() const { return m_source.subject.map; }
    /// The map with its overlays and markers, as they are for that view.
    std::shared_ptr<const Subject> dressed(Extras extras, double pointsPerCell, const Viewpoint& view);

    QFormLayout& form() const { return *m_form; }
    QBoxLayout& previewBar() const { return *m_previewBar; }
    QPushButton& goButton() const { return *m_go; }
    void addViewingControls(bool withGrey);
    QComboBox* addChoice(const QString& id, const QString& label, const QStringList& names);
    QDoubleSpinBox* addNumber(const QString& id, const QString& label, double least, double most,
                              double value, const QString& suffix, int decimals = 0);
    /// With its label.
    void enableField(QWidget* field, bool isEnabled);
    /// A box for each of those that the map has.
    void addExtras(Extras offered, Extras usual);
    Extras extras() const;
    /// Gives the field the value that it had when this dialog was last accepted.
    void remember(QWidget* field);

private:
    ExportSource m_source;
    QString m_id;
    QFormLayout* m_form;
    Preview* m_preview;
    QBoxLayout* m_previewBar;
    QLabel* m_summary;
    QPushButton* m_go;
    QMap<Extra, QCheckBox*> m_extras;
    QList<QWidget*> m_remembered;
    std::optional<Plan> m_plan;
    Extras m_tints;
    double m_tintedFor = 0; ///< points to a cell
    QTimer m_layersSettle;
    QString m_outcome;
};

} // namespace defilade

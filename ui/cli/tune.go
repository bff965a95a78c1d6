package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"talkzones/engine/evaluate"
	"talkzones/model"
	"talkzones/model/store"
	"talkzones/ui"
	"talkzones/ui/report"
)

func tuneCommand(o *options) *cobra.Command {
	var metricName, output string
	var names []string
	for _, metric := range evaluate.Objectives {
		names = append(names, metric.Name)
	}
	command := &cobra.Command{
		Use:   "tune [DIR|FILE...]",
		Short: "Search TH, T and ω against references",
		Long: `tune tries a grid of TH, T and ω, reports the cross-validated score beside that of
the settings it started from, and writes the best to a file that --settings reads.`,
		Example: `  talkzones tune ami/train --method paper -o paper.json
  talkzones tune meetings/ --metric pk
  talkzones standup.vtt --settings ` + ui.SettingsFile,
		RunE: func(command *cobra.Command, args []string) error {
			if err := oneOf("metric", metricName, names); err != nil {
				return err
			}
			bench, bar, err := o.bench(command, args, "tuning")
			if err != nil {
				return err
			}
			metric := evaluate.Objectives[slices.Index(names, metricName)]
			hasSummary := func(t *model.Transcript) bool { return t.Reference.HasSummary() }
			if !command.Flags().Changed("metric") && !slices.ContainsFunc(bench.Meetings, hasSummary) {
				metric = evaluate.Pk
			}
			tuning, err := bench.Tune(command.Context(), o.settings, metric)
			if bar.clear(); err != nil {
				return err
			}
			if len(args) == 0 {
				o.tell(samplesNotice)
			}
			if err := report.Tuning(o.settings, tuning, metric).Write(o.Out, "text"); err != nil {
				return err
			}
			if err := store.SaveSettings(output, tuning.Settings); err != nil {
				return err
			}
			o.tell(fmt.Sprintf("wrote %s; use it with --settings", output))
			return nil
		},
	}
	command.Flags().StringVar(&metricName, "metric", evaluate.F.Name, "the `metric` to improve; pk when there are only zones\n"+strings.Join(names, "|"))
	completeWith(command, "metric", names)
	command.Flags().StringVarP(&output, "output", "o", ui.SettingsFile, "write the settings to this `file`")
	return command
}

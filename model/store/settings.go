package store

import (
	"encoding/json"
	"fmt"
	"os"

	"talkzones/model"
)

type settingsFile struct {
	Version  int             `json:"version"`
	Settings json.RawMessage `json:"settings"`
	// A JSON export holds settings too: it can be loaded, but not saved over.
	Zones json.RawMessage `json:"zones,omitempty"`
}

// LoadSettings reads a settings file. Settings that it leaves out take their defaults.
func LoadSettings(path string) (model.Settings, error) {
	var settings model.Settings
	file, err := readSettingsFile(path)
	if err == nil {
		err = json.Unmarshal(file.Settings, &settings)
	}
	if err != nil {
		return model.Settings{}, fmt.Errorf("cannot load settings from %s: %w", path, err)
	}
	return settings, nil
}

// SaveSettings writes a settings file. The only files that it replaces are
// empty ones and settings files that this version can read.
func SaveSettings(path string, s model.Settings) error {
	data, err := encodeSettings(s)
	if err == nil {
		err = checkHoldsOnlySettings(path)
	}
	if err != nil {
		return fmt.Errorf("cannot save settings to %s: %w", path, err)
	}
	return writeBytes(path, data)
}

func encodeSettings(s model.Settings) ([]byte, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	settings, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	return encode(settingsFile{Version: formatVersion, Settings: settings}, "  ")
}

func checkHoldsOnlySettings(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		file, err := readSettingsFile(path)
		if err == nil && file.Zones != nil {
			return fmt.Errorf("%w (it holds zones)", ErrDamaged)
		}
		return err
	}
	return nil
}

func readSettingsFile(path string) (settingsFile, error) {
	var file settingsFile
	data, err := readFile(path)
	if err == nil {
		err = decode(data, &file)
	}
	if err == nil && (len(file.Settings) == 0 || file.Settings[0] != '{') {
		err = fmt.Errorf(`%w (no "settings")`, ErrDamaged)
	}
	return file, err
}

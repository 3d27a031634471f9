package wording

// For closeup/task/parcel.go.
const (
	ParcelTitle     Phrase = "Task not serializable"
	ParcelGroup     Phrase = "The function on line {{.line}}"
	ParcelHeading   Phrase = "What would travel to each task"
	NotSerializable Phrase = "not Serializable"

	ParcelPacked    Phrase = "Spark has to send this function to the executors. So it turns the function into bytes, with everything that it refers to."
	ParcelUses      Phrase = "The function uses {{.name}}, so that {{.class}} has to go with it."
	ParcelTakesThis Phrase = "The function uses a field or a method of its {{.class}}. It reaches those through this, so the whole object has to go with it."
	ParcelHolds     Phrase = "The {{.holder}} keeps its {{.class}} in {{.name}}, so that has to go too."
	ParcelContains  Phrase = "The {{.holder}} holds that {{.class}}, so it has to go too."
	ParcelRefused   Phrase = "{{.class}} does not extend Serializable, so it cannot be turned into bytes. The call fails on the driver, before any task of it is sent."
)

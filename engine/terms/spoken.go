package terms

// hesitations are written alike in most languages' transcripts.
const hesitations = "uh uhm umm hm hmm mm mmm mhm ah oh eh ok okay"

// spokenEnglish holds fillers, backchannels and the all-purpose words of
// conversation, which Snowball's list for written English leaves out.
const spokenEnglish = `um er erm huh ooh oops wow hey hi hello bye yeah yep yup yes nope nah kay alright right well
sure sorry thanks thank please gonna wanna gotta kinda sorta dunno cause cos em ain't
like just really actually basically probably maybe perhaps anyway obviously exactly definitely quite pretty
also even still already always never ever else though although however whether yet now anymore
can will shall may might must
get gets got getting go goes going gone went come comes came say says said saying
know knows think thinks thought mean means guess suppose see let
thing things stuff something anything everything nothing someone somebody anyone anybody everyone everybody
whatever somehow kind sort bit lot lots way one ones much many us another every either around`
